// What the tests share: the test vectors, the command line and the manual's examples.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = process.env.MAYHAP_CHECKOUT ?? assert.fail("run the tests with npm test");

/** @param {string} name */
export function golden(name) {
  return readFileSync(join(ROOT, "test-vectors/golden/v2", `${name}.mayhap`));
}

/** It lies within the project, so that a program in it can import the package. */
export function newFolder() {
  return mkdtempSync(join(process.cwd(), "scratch-"));
}

/**
 * Runs a script that can call `mayhap`, and gives its output.
 * @param {string} folder
 * @param {string} script
 */
export function shell(folder, script, input = "") {
  return execFileSync("bash", ["-euo", "pipefail", "-c", script], {
    cwd: folder,
    env: { ...process.env, PATH: `${ROOT}/tools:${process.env.PATH}` },
    input,
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/**
 * Has the command line build a filter in which no absent key is likely to pass.
 * @param {string} options
 * @param {string[]} keys
 */
export function build(options, keys) {
  const folder = newFolder();
  shell(folder, `mayhap build -o f.mayhap --bits 32 ${options}`, `${keys.join("\n")}\n`);
  return { folder, bytes: readFileSync(join(folder, "f.mayhap")) };
}

/**
 * The blocks of code in a page. One that is a whole file has its name after its language.
 * @param {string} page
 */
export function blocksOf(page) {
  const text = readFileSync(join(ROOT, page), "utf8");
  return Array.from(text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm), (match) => {
    const [, language = "", name = "", code = ""] = match;
    return { language, name, code };
  });
}

/**
 * Writes the files that a page shows into a folder, and runs the commands of its sessions there.
 * @param {string} page
 * @param {string} folder
 */
export function follow(page, folder) {
  for (const { language, name, code } of blocksOf(page)) {
    if (name) writeFileSync(join(folder, name), code);
    if (language === "console") {
      const commands = code.match(/(?<=^\$ ).*/gm) ?? [];
      assert.equal(shell(folder, commands.join("\n")), code.replace(/^\$ .*\n/gm, ""));
    }
  }
}

/**
 * A seeded choice among values.
 * @param {number} seed
 */
export function chooser(seed) {
  let state = seed;
  return /** @type {<T>(values: readonly T[]) => T} */ (
    (values) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return values[Math.floor((state / 2 ** 32) * values.length)];
    }
  );
}
