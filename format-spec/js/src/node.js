// The package's entry in Node.
import { readFile } from "node:fs/promises";
import { openers } from "./open.js";

export * from "./errors.js";

export const { open, openStore } = openers(() =>
  readFile(new URL("../dist/mayhap.wasm", import.meta.url)),
);
