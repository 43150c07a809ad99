import { OutOfMemoryError } from "./errors.js";
import { FilterFile } from "./filter.js";
import { Instance } from "./instance.js";
import { KeyBuffer } from "./key-buffer.js";
import { contentOf, copyInto } from "./source.js";
import { FilterStore } from "./store.js";
import { typeOf } from "./values.js";

/** @import * as api from "./mayhap.js" */

/** @param {WebAssembly.Module} module */
async function instantiate(module) {
  if (typeOf(module) !== "WebAssembly.Module") {
    throw new TypeError(`the option "module" is a WebAssembly.Module, not ${typeOf(module)}`);
  }
  try {
    return new Instance(await WebAssembly.instantiate(module));
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new OutOfMemoryError(
      "there is no memory for another open file: close some, or pack them into one store",
      { cause },
    );
  }
}

/**
 * @param {() => Promise<BufferSource>} readWasm how this platform reads mayhap.wasm
 * @returns {Pick<typeof api, "open" | "openStore">}
 */
export function openers(readWasm) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;

  /** A failure is not kept, so that the next opening tries again. */
  function compileOnce() {
    compiled ??= readWasm()
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((failure) => {
        compiled = undefined;
        throw failure;
      });
    return compiled;
  }

  /**
   * @param {"openFilter" | "openStore"} opener
   * @param {unknown} source
   * @param {api.OpenOptions | undefined} options
   */
  async function openHandle(opener, source, options) {
    const [content, module] = await Promise.all([
      Promise.resolve(source).then(contentOf),
      options?.module ?? compileOnce(),
    ]);
    const instance = await instantiate(module);
    const keys = new KeyBuffer(instance);
    const file = await copyInto(instance, content);
    return { instance, keys, address: instance.get(opener, file.address, file.length) };
  }

  return {
    open: async (source, options) =>
      new FilterFile(await openHandle("openFilter", source, options)),
    openStore: async (source, options) =>
      new FilterStore(await openHandle("openStore", source, options)),
  };
}
