import { BadKeyError } from "./errors.js";
import { asBytes, typeOf } from "./values.js";

/** @import { Instance } from "./instance.js" */

// Values of mayhap_form.
const AS_WRITTEN = 0;
const AS_BYTES = 1;
const AS_U64 = 2;

const FIRST_CAPACITY = 1024;
const MAX_BYTES_PER_UNIT = 3;
/** Up to this length, a loop copies ASCII faster than `encodeInto` does. */
const SHORT_STRING = 64;
const LONE_SURROGATE = /\p{Surrogate}/u;

const utf8 = new TextEncoder();
const integer = new DataView(new ArrayBuffer(8));
const integerBytes = new Uint8Array(integer.buffer);

/** Carries one key at a time to the C library. No key is cut, wrapped, mended or guessed at. */
export class KeyBuffer {
  address;
  length = 0;
  #instance;
  #capacity = FIRST_CAPACITY;
  /** How much was written since the last wipe, or -1 if no wipe is due. */
  #used = -1;

  /** @param {Instance} instance */
  constructor(instance) {
    this.#instance = instance;
    this.address = instance.allocate(FIRST_CAPACITY);
  }

  /**
   * Returns the key's mayhap_form.
   * @param {unknown} key
   */
  write(key) {
    if (typeof key === "string") {
      if (this.#writeString(key)) return AS_WRITTEN;
      throw new BadKeyError("the string has a lone surrogate, so it has no UTF-8");
    }
    if (typeof key === "bigint" || typeof key === "number") {
      this.#writeInteger(key);
      return AS_U64;
    }
    const bytes = asBytes(key);
    if (!bytes) {
      throw new TypeError(
        `a key is a string, a Uint8Array, an ArrayBuffer or an integer, not ${typeOf(key)}`,
      );
    }
    this.#writeBytes(bytes);
    return AS_BYTES;
  }

  /**
   * Writes a C string. Returns false for a name that nothing in a file can have.
   * @param {unknown} name
   */
  writeName(name) {
    if (typeof name !== "string") throw new TypeError(`a name is a string, not ${typeOf(name)}`);
    return this.#writeString(`${name}\0`) && !name.includes("\0");
  }

  /** @param {string} text */
  #writeString(text) {
    const room = text.length * MAX_BYTES_PER_UNIT;
    const memory = this.#reserve(room);
    const start = this.address;
    if (text.length <= SHORT_STRING) {
      let allUnits = 0;
      for (let i = 0; i < text.length; i++) {
        const unit = text.charCodeAt(i);
        memory[start + i] = unit;
        allUnits |= unit;
      }
      this.length = text.length;
      if (allUnits < 0x80) return true;
    }
    this.length = utf8.encodeInto(text, memory.subarray(start, start + room)).written;
    // The encoder turns a lone surrogate into U+FFFD, which would be another key.
    return this.length === text.length || !LONE_SURROGATE.test(text);
  }

  /** @param {bigint | number} key */
  #writeInteger(key) {
    if (typeof key === "number" && !Number.isSafeInteger(key)) {
      throw new BadKeyError(
        "the number is not a safe integer, and may have been rounded: use a bigint or a string",
      );
    }
    const value = BigInt(key);
    if (BigInt.asUintN(64, value) !== value && BigInt.asIntN(64, value) !== value) {
      throw new BadKeyError("the key does not fit in 64 bits");
    }
    integer.setBigUint64(0, value, true);
    this.#writeBytes(integerBytes);
  }

  /** @param {Uint8Array} bytes */
  #writeBytes(bytes) {
    const length = bytes.length;
    // This throws for a detached array, which would otherwise look like the empty key.
    this.#reserve(length).set(bytes, this.address);
    this.length = length;
  }

  /** @param {number} length */
  #reserve(length) {
    if (length > this.#used) this.#claim(length);
    return this.#instance.memory;
  }

  /** @param {number} length */
  #claim(length) {
    if (length > this.#capacity) {
      const address = this.#instance.allocate(length);
      this.#wipe();
      this.#instance.call("free", this.address);
      this.address = address;
      this.#capacity = length;
    }
    // A key may be a password. Wiping once after a run of queries costs a loop of them nothing.
    if (this.#used < 0) {
      queueMicrotask(() => {
        if (this.#instance.isOpen) this.#wipe();
        this.#used = -1;
      });
    }
    this.#used = length;
  }

  /** The C library's copies of a key lie on its stack. */
  #wipe() {
    const { memory } = this.#instance;
    memory.fill(0, this.address, this.address + this.#used);
    memory.fill(0, 0, this.#instance.call("stackEnd"));
  }
}
