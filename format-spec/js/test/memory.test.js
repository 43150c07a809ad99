// What happens in WebAssembly's memory, which these tests see by watching it being made.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ClosedError, OutOfMemoryError, open, openStore } from "mayhap";
import { golden } from "./kit.js";

/** @typedef {{memory: WebAssembly.Memory, allocate(bytes: number): number}} Exports */

const HOST = "x.ads.example";
const { instantiate } = WebAssembly;

/**
 * Lets a test see or replace the exports of the next instance.
 * @param {(exports: Exports) => object | undefined} watch
 */
function onNextInstance(watch) {
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module) {
      Object.assign(WebAssembly, { instantiate });
      const { exports } = await instantiate(module);
      return { exports: { ...exports, ...watch(/** @type {Exports} */ (exports)) } };
    },
  });
}

/**
 * @template T
 * @param {() => Promise<T>} opening
 */
async function watched(opening) {
  /** @type {WeakRef<WebAssembly.Memory> | undefined} */
  let memory;
  onNextInstance((exports) => {
    memory = new WeakRef(exports.memory);
    return undefined;
  });
  return { file: await opening(), memory: memory ?? assert.fail() };
}

/** @param {WeakRef<object>} reference */
async function isCollected(reference) {
  await setImmediate();
  (globalThis.gc ?? assert.fail())();
  return reference.deref() === undefined;
}

test("closing gives the memory back, although the store and a member are still held", async () => {
  const { file, memory } = await watched(() => openStore(golden("store-hosts")));
  const member = file.member(file.names[0] ?? "");
  member.mayContain("a.example");
  assert.equal(await isCollected(memory), false);
  file.close();
  assert.equal(await isCollected(memory), true);
  assert.throws(() => member.info, ClosedError);
});

test("a file that is merely dropped gives it back too", async () => {
  const { memory } = await watched(async () => (await open(golden("example"))).mayContain("a"));
  assert.equal(await isCollected(memory), true);
});

test("queries take no more memory as they go on", async () => {
  const { file, memory } = await watched(() => openStore(golden("store-hosts")));
  const round = () => file.member(file.names[0] ?? "").info && file.which("a.example");
  round();
  const before = memory.deref()?.buffer.byteLength;
  for (let i = 0; i < 5000; i++) round();
  assert.equal(memory.deref()?.buffer.byteLength, before);
});

test("answers stay right when a query grows the memory", async () => {
  const { file, memory } = await watched(() => open(golden("example")));
  for (const long of [`apple${" ".repeat(1e6)}`, "é".repeat(1e6)]) {
    const before = memory.deref()?.buffer;
    assert.equal(file.mayContain(long), long.startsWith("apple"));
    assert.notEqual(memory.deref()?.buffer, before);
    assert.deepEqual([file.mayContain("date"), file.mayContain("apple")], [false, true]);
  }
});

/** Takes all addresses below a limit. The pages are never touched, so they cost nothing. */
function crowdNextInstance(/** @type {number} */ limit) {
  onNextInstance(({ allocate, memory }) => {
    while (memory.buffer.byteLength < limit) assert.ok(allocate(2 ** 28));
    return undefined;
  });
}

test("addresses above 2 GiB work", async () => {
  const low = await openStore(golden("store-hosts"));
  crowdNextInstance(2 ** 31);
  const high = await openStore(golden("store-hosts"));
  assert.deepEqual([high.info, high.names], [low.info, low.names]);
  assert.notDeepEqual(low.which(HOST), []);
  // The long key fits in no gap below, so its buffer lies high too.
  for (const key of [HOST, HOST.padEnd(100_000), HOST]) {
    assert.deepEqual(high.which(key), low.which(HOST));
  }
  assert.equal(high.member(low.which(HOST)[0] ?? "").mayContain(HOST), true);
});

test("a key for which there is no memory is an error, and the next is answered", async () => {
  crowdNextInstance(2 ** 32 - 2 ** 28);
  const filter = await open(golden("example"));
  assert.throws(() => filter.mayContain(new Uint8Array(2 ** 29)), OutOfMemoryError);
  assert.throws(() => filter.mayContain("é".repeat(2 ** 24)), OutOfMemoryError);
  assert.equal(filter.mayContain("apple"), true);
});

test("a trap closes that file alone", async () => {
  const other = await open(golden("example"));
  onNextInstance((exports) => ({
    // No filter lies at this address.
    askFilter: () => Reflect.get(exports, "askFilter")(-4096, 0, 0, 0),
  }));
  const filter = await open(golden("example"));
  assert.throws(() => filter.mayContain("apple"), WebAssembly.RuntimeError);
  assert.throws(
    () => filter.info,
    (error) => error instanceof ClosedError && error.cause instanceof WebAssembly.RuntimeError,
  );
  assert.equal(other.mayContain("apple"), true);
});

test("no copy of a password outlasts the code that asked", async () => {
  const password = "Plinth Gravel Ocelot";
  for (const name of ["digest-sha1", "digest-ntlm", "text-unicode-folded"]) {
    const { file, memory } = await watched(() => open(golden(name)));
    const holdsIt = () => {
      const bytes = Buffer.from(memory.deref()?.buffer ?? assert.fail());
      return /gravel/i.test(bytes.toString("latin1").replaceAll("\0", ""));
    };
    for (const keys of [
      [password, "a"],
      [`${password} é`],
      [password, "a".repeat(5000), password],
    ]) {
      for (const key of keys) file.mayContain(key);
      assert.equal(holdsIt(), true);
      await Promise.resolve();
      assert.equal(holdsIt(), false, name);
    }
  }
});
