import { NotAFilterError, OutOfMemoryError } from "./errors.js";
import { asBytes, typeOf } from "./values.js";

/** @import { Instance } from "./instance.js" */

/** WebAssembly has 4 GiB of addresses, and the rest is left for members and keys. */
const MAX_FILE_BYTES = 4e9;
/** A Blob is read in slices, so that a large file is not in memory twice. */
const SLICE_BYTES = 2 ** 24;
const SNIFFED_BYTES = 64;

/** @param {number} length */
function checkLength(length) {
  if (length > MAX_FILE_BYTES) {
    throw new OutOfMemoryError(
      `the file has ${length} bytes, and WebAssembly can hold at most ${MAX_FILE_BYTES}`,
    );
  }
}

/** @param {Response} response */
async function bodyOf(response) {
  const { ok, status, headers, url } = response;
  // A URL's query may hold a token.
  const from = url ? ` for ${url.split("?")[0]}` : "";
  try {
    if (!ok) throw new NotAFilterError(`the server answered with status ${status}${from}`);
    checkLength(Number(headers.get("content-length")));
  } catch (refusal) {
    // The download would otherwise go on, and hold its connection.
    await Promise.allSettled([response.body?.cancel?.()]);
    throw refusal;
  }
  const body = new Uint8Array(await response.arrayBuffer());
  // Many servers answer an unknown path with their front page, and status 200.
  if (/^\s*</.test(new TextDecoder().decode(body.subarray(0, SNIFFED_BYTES)))) {
    throw new NotAFilterError(`the server answered with a web page${from}`);
  }
  return body;
}

/**
 * @param {unknown} source
 * @returns {Promise<Uint8Array | Blob>}
 */
export async function contentOf(source) {
  const type = typeOf(source);
  if (type === "Response") return bodyOf(/** @type {Response} */ (source));
  if (type === "Blob" || type === "File") return /** @type {Blob} */ (source);
  const bytes = asBytes(source);
  if (bytes) return bytes;
  throw new TypeError(
    `a file is a Uint8Array, an ArrayBuffer, a Blob or a Response, not ${type}: ` +
      "pass fetch(url), or readFile(path) in Node",
  );
}

/**
 * @param {Instance} instance
 * @param {Uint8Array | Blob} content
 */
export async function copyInto(instance, content) {
  const length = "size" in content ? content.size : content.length;
  checkLength(length);
  const address = instance.extend(length);
  if ("size" in content) {
    for (let at = 0; at < length; at += SLICE_BYTES) {
      const slice = await content.slice(at, at + SLICE_BYTES).arrayBuffer();
      instance.memory.set(new Uint8Array(slice), address + at);
    }
  } else {
    instance.memory.set(content, address);
  }
  return { address, length };
}
