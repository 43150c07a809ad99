import * as errors from "./errors.js";

/**
 * The functions of wasm/exports.c, and the one that starts libc.
 * @typedef {"status" | "message" | "stackEnd" | "allocate" | "free" | "openFilter" | "openStore"
 *   | "askFilter" | "askStore" | "member" | "name" | "filterLabel" | "storeLabel" | "filterInfo"
 *   | "storeInfo" | "_initialize"} Export
 * @typedef {Record<Export, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Exports
 */

const PAGE_BYTES = 65536;

/**
 * By mayhap_status.
 * @type {Record<number, typeof errors.MayhapError>}
 */
const ERRORS = {
  1: errors.NotAFilterError,
  2: errors.DamagedFilterError,
  3: errors.NewerFormatError,
  4: errors.OutOfMemoryError,
  5: errors.BadKeyError,
  9: errors.UnsupportedKeyError,
  10: errors.UnknownMemberError,
  11: errors.MixedKeyRulesError,
};

const NO_BYTES = new Uint8Array();
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The C library with a memory of its own, which holds one file. That memory never shrinks, so it is
 * given back by dropping the whole instance, and nothing else may keep a reference to it.
 */
export class Instance {
  /** @type {Exports | undefined} */
  #exports;
  #memory = NO_BYTES;
  /** @type {unknown} */
  #failure;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = /** @type {Exports} */ (instance.exports);
    this.call("_initialize");
  }

  get isOpen() {
    return this.#exports !== undefined;
  }

  requireOpen() {
    if (this.#exports) return this.#exports;
    if (!this.#failure) throw new errors.ClosedError("the file is closed");
    throw new errors.ClosedError("the file was closed when its WebAssembly failed: open it again", {
      cause: this.#failure,
    });
  }

  /** Any call may grow the memory, which empties an earlier view of it. */
  get memory() {
    if (this.#memory.length === 0) this.#memory = new Uint8Array(this.requireOpen().memory.buffer);
    return this.#memory;
  }

  close() {
    this.#exports = undefined;
    this.#memory = NO_BYTES;
  }

  /**
   * The result is unsigned, since an address may lie above 2 GiB.
   * @param {Export} name
   */
  call(name, a = 0, b = 0, c = 0, d = 0, e = 0) {
    const exports = this.requireOpen();
    try {
      return exports[name](a, b, c, d, e) >>> 0;
    } catch (failure) {
      // A trap or a full stack stopped the C code halfway, so it cannot be trusted again.
      this.#failure = failure;
      this.close();
      throw failure;
    }
  }

  /** The error of the last call. */
  error() {
    const type = ERRORS[this.call("status")] ?? errors.MayhapError;
    const message = this.text(this.call("message"));
    return new type(
      message.replace("mayhap_store_open", "openStore").replace("mayhap_open", "open"),
    );
  }

  /**
   * Makes a call that gives NULL on failure.
   * @param {Export} name
   */
  get(name, a = 0, b = 0) {
    const address = this.call(name, a, b);
    if (address === 0) throw this.error();
    return address;
  }

  /** @param {number} address */
  text(address) {
    const rest = this.memory.subarray(address);
    return utf8.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @param {number} length */
  allocate(length) {
    const address = length < 2 ** 31 ? this.call("allocate", length) : 0;
    if (address === 0) throw new errors.OutOfMemoryError(`there is no memory for ${length} bytes`);
    return address;
  }

  /**
   * Adds pages that `malloc` never sees, since it cannot give more than 2 GiB at once. It must have
   * been called before, as its first call claims all the memory that there is.
   * @param {number} length
   */
  extend(length) {
    try {
      return this.requireOpen().memory.grow(Math.ceil(length / PAGE_BYTES)) * PAGE_BYTES;
    } catch (cause) {
      throw new errors.OutOfMemoryError(`there is no memory for ${length} bytes`, { cause });
    }
  }
}
