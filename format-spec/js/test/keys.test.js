// The ways in which a JavaScript value could become another key, and so get a wrong "no".
import assert from "node:assert/strict";
import { createHash, webcrypto } from "node:crypto";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { BadKeyError, open, openStore, UnknownMemberError } from "mayhap";
import { build, golden } from "./kit.js";

const STRINGS = [0, 1, 63, 64, 65, 340, 341, 342, 1023, 1024, 1025, 30_000].flatMap((length) =>
  ["a", "\x7f", "\x80", "é", "Ā", "日", "😀", "\ufffd"].flatMap((character) => [
    "k".repeat(length) + character,
    character.repeat(length + 1),
  ]),
);
const words = build("--key-type bytes --label a=b --label $'\\ufeffc=\\ufeffd'", [
  "pear",
  ...STRINGS,
]);
const strings = await open(words.bytes);
const integers = await open(
  build("--key-type u64", ["0", "5", "-1", "-9223372036854775808", "9007199254740993"]).bytes,
);

test("a string of any length and alphabet is its UTF-8", () => {
  for (const key of STRINGS) {
    assert.equal(strings.mayContain(key), true);
    assert.equal(strings.mayContain(Buffer.from(key)), true);
    assert.equal(strings.mayContain(`${key}!`), false);
  }
});

test("a lone surrogate is an error, and is not taken for U+FFFD", () => {
  for (const key of ["\ud83d", "\ude00", "\ude00\ud83d", "😀\ud83d", `${"k".repeat(65)}\ud800`]) {
    assert.throws(() => strings.mayContain(key), { name: "BadKeyError", message: /surrogate/ });
  }
});

test("an integer is one key as a bigint, a number or a string, with or without its sign", () => {
  const members = [0, -0, 5, 5n, "5", -1, -1n, 2n ** 64n - 1n, -(2n ** 63n), 2n ** 53n + 1n];
  for (const key of members) assert.equal(integers.mayContain(key), true, `${key}`);
  for (const key of [6, 2 ** 32 + 5, 2 ** 32 - 1, 2 ** 53 - 1, 2n ** 53n]) {
    assert.equal(integers.mayContain(key), false, `${key}`);
  }
});

test("a number that may have been rounded is an error, as is a bigint that would wrap", () => {
  const rounded = JSON.parse("9007199254740993");
  for (const key of [rounded, -rounded, 5.5, NaN, Infinity, 2n ** 64n, -(2n ** 63n) - 1n]) {
    assert.throws(() => integers.mayContain(key), BadKeyError, `${key}`);
  }
});

test("an integer is not turned into a string", () => {
  assert.throws(() => strings.mayContain(5), BadKeyError);
  assert.throws(() => strings.mayContain(5n), BadKeyError);
});

test("a value of any other type is an error", () => {
  const pear = Buffer.from("pear");
  const views = [Uint16Array, Int8Array, Float64Array].map((type) => new type(pear));
  const others = [undefined, null, true, ["pear"], [...pear], {}, Promise.resolve("pear")];
  for (const key of [...others, ...views, new DataView(pear.buffer), Symbol("pear")]) {
    // @ts-expect-error: the types refuse them too.
    assert.throws(() => strings.mayContain(key), { name: "TypeError", message: /a key is/ });
  }
});

test("bytes are those of the view, from any realm", () => {
  const padded = new TextEncoder().encode("a pear tree");
  const shared = new Uint8Array(new SharedArrayBuffer(4));
  shared.set(padded.subarray(2, 6));
  const foreign = runInNewContext("new Uint8Array([112, 101, 97, 114])");
  for (const key of [padded.subarray(2, 6), shared, foreign, foreign.buffer]) {
    assert.equal(strings.mayContain(key), true);
  }
  assert.equal(strings.mayContain(padded), false);
});

test("bytes that were transferred away are an error, and are not the empty key", () => {
  const key = new TextEncoder().encode("pear");
  assert.equal(strings.mayContain(new Uint8Array()), false);
  structuredClone(key, { transfer: [key.buffer] });
  assert.throws(() => strings.mayContain(key), TypeError);
  assert.throws(() => strings.mayContain(key.buffer), TypeError);
});

test("a password may be given as what Web Crypto makes of it", async () => {
  const digest = createHash("sha1").update("hunter2").digest("hex");
  const filter = await open(build("--digest sha1", [digest]).bytes);
  const key = await webcrypto.subtle.digest("SHA-1", Buffer.from("hunter2"));
  assert.equal(filter.mayContain(key), true);
});

test("a name is not cut at a NUL, mended, or stripped of a byte order mark", async () => {
  assert.deepEqual(
    ["a", "a\0", "\ufeffc"].map((name) => strings.label(name)),
    ["b", undefined, "\ufeffd"],
  );
  const store = await openStore(golden("store-hosts"));
  for (const name of [`${store.names[0]}\0`, "\ud800"]) {
    assert.throws(() => store.member(name), UnknownMemberError);
  }
  // @ts-expect-error: the types refuse it too.
  assert.throws(() => store.member(0), TypeError);
});
