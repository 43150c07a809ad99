// What is compared. Each is built from the keys, and gives its size and a way to ask it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import bloomFilters from "bloom-filters";
// @ts-expect-error: it has no types.
import { BloomFilter } from "bloomfilter";
import { open } from "mayhap";

/** @typedef {{bytes: number | undefined, ask(key: string): boolean}} Built */

export const TOOL = fileURLToPath(new URL("../../../tools/mayhap", import.meta.url));
const RATE = 1 / 256;
const versions = createRequire(import.meta.url)("../package.json").devDependencies;

/**
 * One that states no size is measured by the growth of the heap.
 * @type {Record<string, (keys: string[]) => Built | Promise<Built>>}
 */
export const CONTENDERS = {
  async Mayhap(keys) {
    const folder = mkdtempSync(join(tmpdir(), "mayhap-"));
    const path = join(folder, "keys.mayhap");
    execFileSync(TOOL, ["build", "-o", path], { input: keys.join("\n"), stdio: "pipe" });
    const filter = await open(readFileSync(path));
    rmSync(folder, { recursive: true });
    return { bytes: filter.info.fileBytes, ask: (key) => filter.mayContain(key) };
  },

  [`\`bloom-filters\` ${versions["bloom-filters"]}`](keys) {
    const filter = bloomFilters.BloomFilter.from(keys, RATE);
    return { bytes: filter.size / 8, ask: (key) => filter.has(key) };
  },

  [`\`bloomfilter\` ${versions.bloomfilter}`](keys) {
    const filter = BloomFilter.withTargetError(keys.length, RATE);
    for (const key of keys) filter.add(key);
    return { bytes: filter.buckets.byteLength, ask: (key) => filter.test(key) };
  },

  "`Set`"(keys) {
    const set = new Set(keys);
    return { bytes: undefined, ask: (key) => set.has(key) };
  },
};
