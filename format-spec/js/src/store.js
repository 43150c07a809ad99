import { UnknownMemberError } from "./errors.js";
import { ask, Filter, readInfo, readLabel } from "./filter.js";

/** @import * as api from "./mayhap.js" */
/** @import { Handle } from "./filter.js" */

/** @implements {api.FilterStore} */
export class FilterStore {
  #handle;
  #count;
  /** The address of a flag for each member. */
  #holders;
  /**
   * Each is opened once, since only closing the store frees it.
   * @type {Map<string, Filter>}
   */
  #members = new Map();
  /** @type {readonly string[] | undefined} */
  #names;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
    this.#count = this.info.members;
    this.#holders = handle.instance.allocate(this.#count);
  }

  /** @param {api.Key} key */
  mayContain(key) {
    return ask(this.#handle, "askStore", key);
  }

  /** @param {api.Key} key */
  which(key) {
    if (!ask(this.#handle, "askStore", key, this.#holders)) return [];
    const flags = this.#handle.instance.memory.subarray(this.#holders, this.#holders + this.#count);
    const indexes = [];
    for (let i = flags.indexOf(1); i >= 0; i = flags.indexOf(1, i + 1)) indexes.push(i);
    // A store may have a million members, so only the holders' names are read.
    return indexes.map((index) => this.#name(index));
  }

  /** @param {string} name */
  member(name) {
    const { instance, keys, address } = this.#handle;
    if (!keys.writeName(name)) {
      throw new UnknownMemberError(`no member is named ${JSON.stringify(name)}`);
    }
    let member = this.#members.get(name);
    if (!member) {
      member = new Filter({
        instance,
        keys,
        address: instance.get("member", address, keys.address),
      });
      this.#members.set(name, member);
    }
    return member;
  }

  get names() {
    this.#handle.instance.requireOpen();
    this.#names ??= Object.freeze(Array.from({ length: this.#count }, (_, i) => this.#name(i)));
    return this.#names;
  }

  get info() {
    return /** @type {api.StoreInfo} */ (readInfo(this.#handle, "storeInfo"));
  }

  /** @param {string} name */
  label(name) {
    return readLabel(this.#handle, "storeLabel", name);
  }

  close() {
    this.#handle.instance.close();
  }

  /** @param {number} index */
  #name(index) {
    const { instance, address } = this.#handle;
    return instance.text(instance.get("name", address, index));
  }
}
