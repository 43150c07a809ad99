/** @import * as api from "./mayhap.js" */
/** @import { Instance } from "./instance.js" */
/** @import { KeyBuffer } from "./key-buffer.js" */

/**
 * A filter or store that the C library has opened.
 * @typedef {{instance: Instance, keys: KeyBuffer, address: number}} Handle
 */

/**
 * @param {Handle} handle
 * @param {"askFilter" | "askStore"} query
 * @param {unknown} key
 */
export function ask({ instance, keys, address }, query, key, holders = 0) {
  const form = keys.write(key);
  const outcome = instance.call(query, address, form, keys.address, keys.length, holders);
  if (outcome > 1) throw instance.error();
  return outcome === 1;
}

/**
 * @param {Handle} handle
 * @param {"filterInfo" | "storeInfo"} reader
 * @returns {unknown}
 */
export function readInfo({ instance, address }, reader) {
  return JSON.parse(instance.text(instance.call(reader, address)));
}

/**
 * @param {Handle} handle
 * @param {"filterLabel" | "storeLabel"} reader
 * @param {string} name
 */
export function readLabel({ instance, keys, address }, reader, name) {
  const value = keys.writeName(name) && instance.call(reader, address, keys.address);
  return value ? instance.text(value) : undefined;
}

/** @implements {api.Filter} */
export class Filter {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /** @param {api.Key} key */
  mayContain(key) {
    return ask(this.#handle, "askFilter", key);
  }

  get info() {
    return /** @type {api.FilterInfo} */ (readInfo(this.#handle, "filterInfo"));
  }

  /** @param {string} name */
  label(name) {
    return readLabel(this.#handle, "filterLabel", name);
  }
}

/** @implements {api.FilterFile} */
export class FilterFile extends Filter {
  #instance;

  /** @param {Handle} handle */
  constructor(handle) {
    super(handle);
    this.#instance = handle.instance;
  }

  close() {
    this.#instance.close();
  }
}
