// The package as it is installed, and the examples of its README.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as mayhap from "mayhap";
import { blocksOf, build, follow, newFolder, ROOT, shell } from "./kit.js";

const INSTALLED = "node_modules/mayhap";

test("the tarball is under 150 KB", (t) => {
  const { size } = statSync("mayhap.tgz");
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 150_000);
});

test("it needs no other package, and its WebAssembly imports nothing", () => {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
  assert.deepEqual(Object.keys(lock.packages), ["", INSTALLED]);
  const module = new WebAssembly.Module(readFileSync(`${INSTALLED}/dist/mayhap.wasm`));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
});

test("it holds the licences of all that is compiled in", () => {
  assert.deepEqual(
    readdirSync(`${INSTALLED}/dist/licenses`),
    ["libmd", "mayhap", "utf8proc", "wasi-libc", "xxhash"].map((name) => `${name}.txt`),
  );
});

test("both entries export what the types declare, and errors have their declared bases", async () => {
  const types = readFileSync(`${INSTALLED}/src/mayhap.d.ts`, "utf8");
  const declared = types.match(/(?<=^export (class|function) )\w+/gm)?.sort();
  const web = await import(new URL("web.js", import.meta.resolve("mayhap")).href);
  assert.deepEqual([Object.keys(mayhap), Object.keys(web)], [declared, declared]);
  for (const [, name = "", base] of types.matchAll(/^export class (\w+) extends (\w+)/gm)) {
    assert.equal(Object.getPrototypeOf(web[name]).name, base);
    assert.equal(new web[name]().name, name);
  }
});

test("its types check in a strict project, for Node and for a bundler", () => {
  const folder = newFolder();
  const program = `
    import { type Filter, open } from "mayhap";
    const filter: Filter = await open(fetch("fruit.mayhap"));
    export const maybe: boolean = filter.mayContain(1n);
    // @ts-expect-error
    filter.mayContain(undefined);`;
  const tsc = `'${ROOT}/format-spec/js/node_modules/.bin/tsc' --strict --noEmit --target es2022`;
  shell(folder, "cat >user.ts", program);
  for (const module of ["nodenext", "preserve"]) {
    assert.equal(shell(folder, `${tsc} --module ${module} user.ts || true`), "");
  }
});

/**
 * @param {string} folder
 * @param {{name: string, code: string}[]} programs
 */
function checkComments(folder, programs) {
  assert.ok(programs.length > 0);
  for (const { name, code } of programs) {
    const claims = code.match(/(?<=; \/\/ ).*/g);
    assert.deepEqual(shell(folder, `node ${name}`).trimEnd().split("\n"), claims, name);
  }
}

test("the README's programs for Node print what their comments say", () => {
  const page = "format-spec/js/README.md";
  const folder = newFolder();
  follow(page, folder);
  const programs = blocksOf(page).filter(({ name }) => /\.[cm]js$/.test(name));
  checkComments(folder, programs);
});

test("so does the one in the page on passwords", () => {
  const { folder } = build("--digest sha1", ["F3BBBD66A63D4BF1747940578EC3D0103530E21D"]);
  const programs = blocksOf("docs/passwords.md").filter(({ code }) => /from 'mayhap'/.test(code));
  shell(folder, "mv f.mayhap pwned.mayhap");
  for (const { name, code } of programs) writeFileSync(join(folder, name), code);
  checkComments(folder, programs);
});
