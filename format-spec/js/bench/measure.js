// Measures one contender in a process of its own, so that the JIT and the heap meet no other.
// It reports its size and rate, and then times a round of queries for each message that it gets.
import assert from "node:assert/strict";
import { CONTENDERS } from "./contenders.js";

/** @typedef {{bytes: number, rate: number, buildSeconds: number}} Facts */

const [name = "", size] = process.argv.slice(2);
const count = Number(size);
const contender = CONTENDERS[name] ?? assert.fail(name);
const collect = globalThis.gc ?? assert.fail("it needs --expose-gc");

/**
 * New, flat strings, as a server's are. V8 has kept no hash of them, which would favour a Set.
 * @param {number} length
 * @param {(i: number) => number} number below `count` for a member
 * @returns {string[]}
 */
function keys(length, number) {
  const list = Array.from({ length }, (_, i) => `user${number(i)}@mail.example`);
  return JSON.parse(JSON.stringify(list));
}

function heapBytes() {
  collect();
  return process.memoryUsage().heapUsed;
}

async function timedBuild() {
  const members = keys(count, (i) => i);
  const start = performance.now();
  const built = await contender(members);
  return { ...built, buildSeconds: (performance.now() - start) / 1e3 };
}

const before = heapBytes();
const { ask, bytes = heapBytes() - before, buildSeconds } = await timedBuild();

/** @param {string[]} queries */
function passing(queries) {
  let hits = 0;
  for (const query of queries) if (ask(query)) hits++;
  return hits;
}

// These are samples, since the slowest contender would otherwise take minutes.
const length = Math.ceil(count / 20);
const members = keys(length, (i) => 20 * i);
assert.equal(passing(members), length, "a member got no");
const rate = passing(keys(10 * length, (i) => count + i)) / (10 * length);

process.on("message", (round) => {
  // A large prime scatters them, and half are members.
  const queries = keys(length, (i) => ((Number(round) * length + i) * 1299709) % (2 * count));
  collect();
  const start = performance.now();
  const hits = passing(queries);
  const nanoseconds = ((performance.now() - start) * 1e6) / length;
  assert.ok(Math.abs(hits / length - 0.5) < 0.05);
  process.send?.(nanoseconds);
});
process.send?.({ bytes, rate, buildSeconds });
