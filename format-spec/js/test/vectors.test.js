// Every golden and malformed file, as test-vectors/README.md describes them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as mayhap from "mayhap";
import { golden, ROOT } from "./kit.js";

/**
 * @typedef {{string: string} | {bytes: string} | {integer: string}} Written
 * @typedef {Written & {answer: string, mayRefuse?: boolean, names?: string[]}} Query
 * @typedef {{header: Record<string, unknown>, labels: Record<string, string>}} Facts
 * @typedef {{first: string, count: number, passing: number, sumOfIndexes: number}} Sweep
 * @typedef {Facts & {name: string, queries: Query[], listedKeys: Written[], countedKeys: number,
 *   sweep?: Sweep}} FilterFacts
 * @typedef {Facts & {members: FilterFacts[], strangers: string[], which?: Query[]}} StoreFacts
 * @typedef {{file: string, open?: string, verdict: keyof typeof VERDICTS}} Malformed
 */

const VERDICTS = {
  "not a filter": mayhap.NotAFilterError,
  damaged: mayhap.DamagedFilterError,
  newer: mayhap.NewerFormatError,
};

/** @param {Written} written */
function keyOf(written) {
  if ("integer" in written) return BigInt(`0x${written.integer}`);
  return "bytes" in written ? Buffer.from(written.bytes, "hex") : written.string;
}

/**
 * @template T
 * @param {(key: mayhap.Key) => T} ask
 * @param {Query} query
 * @param {T} expected
 */
function checkQuery(ask, query, expected) {
  const key = keyOf(query);
  const shown = JSON.stringify(query);
  if (query.answer === "error") assert.throws(() => ask(key), mayhap.BadKeyError, shown);
  else if (query.mayRefuse) assert.throws(() => ask(key), mayhap.UnsupportedKeyError, shown);
  else assert.deepEqual(ask(key), expected, shown);
}

/**
 * @param {mayhap.Filter | mayhap.FilterStore} opened
 * @param {Query[]} queries
 * @param {Facts} facts
 */
function checkAnswersAndLabels(opened, queries, { labels }) {
  for (const query of queries) {
    checkQuery((key) => opened.mayContain(key), query, query.answer === "maybe");
  }
  for (const [name, value] of Object.entries(labels)) assert.equal(opened.label(name), value);
  assert.equal(opened.label("no such label"), undefined);
}

/**
 * @param {mayhap.Filter} filter
 * @param {Sweep} sweep
 */
function checkSweep(filter, { first, count, passing, sumOfIndexes }) {
  const start = BigInt(`0x${first}`);
  const found = { passing: 0, sumOfIndexes: 0 };
  for (let i = 0; i < count; i++) {
    if (!filter.mayContain(BigInt.asUintN(64, start + BigInt(i)))) continue;
    found.passing++;
    found.sumOfIndexes += i;
  }
  assert.deepEqual(found, { passing, sumOfIndexes });
}

/**
 * @param {mayhap.Filter} filter
 * @param {FilterFacts} facts
 * @param {number} fileBytes
 */
function checkFilter(filter, facts, fileBytes) {
  const { header } = facts;
  assert.deepEqual(filter.info, {
    id: header.id,
    seed: header.seed,
    fileBytes,
    keys: header.keys,
    addedKeys: header.addedKeys ?? 0,
    exceptedKeys: header.exceptedKeys ?? 0,
    universeKeys: header.universeKeys ?? 0,
    falsePositiveRate: header.falsePositiveRate,
    family: header.family,
    bits: header.bits,
    keyType: header.keyType,
    digest: header.digest === "none" ? null : header.digest,
    keyBytes: header.keyLength,
    ignoreCase: header.ignoreCase || header.keyType === "host",
    subdomains: header.subdomains ?? false,
  });
  checkAnswersAndLabels(filter, facts.queries, facts);
  for (const key of facts.listedKeys) assert.equal(filter.mayContain(keyOf(key)), true);
  for (let key = 1; key <= facts.countedKeys; key++) assert.equal(filter.mayContain(key), true);
  if (facts.sweep) checkSweep(filter, facts.sweep);
}

/**
 * @param {mayhap.FilterStore} store
 * @param {StoreFacts} facts
 * @param {number} fileBytes
 */
function checkStore(store, facts, fileBytes) {
  const { header, members, strangers, which } = facts;
  assert.deepEqual(store.info, { id: header.id, fileBytes, members: header.members });
  assert.deepEqual(
    store.names,
    members.map((member) => member.name),
  );
  for (const member of members) checkFilter(store.member(member.name), member, fileBytes);
  for (const name of strangers) assert.throws(() => store.member(name), mayhap.UnknownMemberError);
  checkAnswersAndLabels(store, which ?? [], facts);
  for (const query of which ?? []) checkQuery((key) => store.which(key), query, query.names);
  if (members.length === 0) assert.deepEqual(store.which("1"), []);
  else if (!which) assert.throws(() => store.which("1"), mayhap.MixedKeyRulesError);
}

for (const version of readdirSync(join(ROOT, "test-vectors/golden"))) {
  test(`the golden files of ${version} give their answers`, async (t) => {
    const folder = join(ROOT, "test-vectors/golden", version);
    const names = readdirSync(folder).filter((name) => name.endsWith(".mayhap"));
    assert.ok(names.length > 0);
    for (const name of names) {
      const bytes = readFileSync(join(folder, name));
      /** @type {FilterFacts | StoreFacts} */
      const facts = JSON.parse(readFileSync(join(folder, name.replace(/mayhap$/, "json")), "utf8"));
      try {
        if ("members" in facts) checkStore(await mayhap.openStore(bytes), facts, bytes.length);
        else checkFilter(await mayhap.open(bytes), facts, bytes.length);
      } catch (cause) {
        throw new Error(name, { cause });
      }
    }
    t.diagnostic(`${names.length} files`);
  });

  test(`the malformed files of ${version} get their verdicts`, async (t) => {
    const folder = join(ROOT, "test-vectors/malformed", version);
    /** @type {Malformed[]} */
    const entries = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8")).files;
    assert.ok(entries.length > 0);
    for (const { file, open, verdict } of entries) {
      const opener = open === "store" ? mayhap.openStore : mayhap.open;
      await assert.rejects(opener(readFileSync(join(folder, file))), VERDICTS[verdict], file);
    }
    t.diagnostic(`${entries.length} files`);
  });
}

test("every cut of a file is refused, and so is a change to any byte", async () => {
  const bytes = golden("example");
  for (let at = 0; at < bytes.length; at++) {
    await assert.rejects(mayhap.open(bytes.subarray(0, at)), mayhap.FilterFormatError);
    const changed = bytes.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte));
    await assert.rejects(mayhap.open(changed), mayhap.FilterFormatError);
  }
});
