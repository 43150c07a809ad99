// Tells values apart by their tags. `instanceof` fails for those of another realm, as under Jest.

/** @param {unknown} value */
export function typeOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/**
 * Other typed arrays are not taken as bytes, since their elements could be meant.
 * @param {unknown} value
 * @returns {Uint8Array | undefined}
 */
export function asBytes(value) {
  if (value instanceof Uint8Array) return value;
  const type = typeOf(value);
  if (type === "Uint8Array") return /** @type {Uint8Array} */ (value);
  return type === "ArrayBuffer" ? new Uint8Array(/** @type {ArrayBuffer} */ (value)) : undefined;
}
