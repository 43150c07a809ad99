// The package's entry in browsers and workers.
import { MayhapError } from "./errors.js";
import { openers } from "./open.js";

export * from "./errors.js";

export const { open, openStore } = openers(async () => {
  // Bundlers know this very form, and copy the file.
  const url = new URL("../dist/mayhap.wasm", import.meta.url);
  const response = await fetch(url);
  // Streaming would need the server to know the type application/wasm.
  const bytes = await response.arrayBuffer();
  if (response.ok && WebAssembly.validate(bytes)) return bytes;
  throw new MayhapError(
    `${url} gave status ${response.status}, and no WebAssembly that runs here: ` +
      'serve mayhap.wasm there, or pass the option "module"',
  );
});
