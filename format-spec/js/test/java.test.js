// The package has its own utf8proc and its own parser of addresses, so it is compared with Java.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BadKeyError, open } from "mayhap";
import { build, chooser, shell } from "./kit.js";

/**
 * @param {string} options
 * @param {string[]} keys
 * @param {string[]} queries
 */
async function outcomesAgree(options, keys, queries) {
  const { folder, bytes } = build(options, keys);
  const filter = await open(bytes);
  const command = "mayhap query f.mayhap --all --lines | cut -f 1 || true";
  const expected = shell(folder, command, `${queries.join("\n")}\n`).split("\n", queries.length);
  const outcome = (/** @type {string} */ query) => {
    try {
      return filter.mayContain(query) ? "maybe" : "no";
    } catch (error) {
      if (error instanceof BadKeyError) return "error";
      throw error;
    }
  };
  assert.deepEqual(
    queries.filter((query, i) => outcome(query) !== expected[i]),
    [],
  );
  return new Set(expected);
}

/** All that is or may soon be assigned, apart from controls, surrogates and private use. */
const CHARACTERS = Array.from({ length: 0x34000 }, (_, code) => String.fromCodePoint(code)).filter(
  (character) => !/[\p{Cc}\p{Cs}\p{Co}]/u.test(character),
);

for (const option of ["--no-ignore-case", "--ignore-case"]) {
  test(`text gets Java's answers, with ${option}`, async () => {
    const choose = chooser(1);
    const marks = CHARACTERS.filter((character) => /\p{M}/u.test(character));
    const changing = CHARACTERS.filter((c) => c.normalize("NFD").toUpperCase() !== c);
    const sequences = Array.from(
      { length: 20_000 },
      () => choose(changing) + choose(marks) + choose(marks) + choose(changing),
    );
    const keys = [...CHARACTERS, ...sequences].map((text) => `k${text}k`);
    const variants = [...changing, ...sequences].flatMap((text) =>
      [text.normalize("NFD"), text.toUpperCase(), `${text}\u0301`].map((form) => `k${form}k`),
    );
    const outcomes = await outcomesAgree(`--key-type text ${option}`, keys, [...keys, ...variants]);
    assert.deepEqual(outcomes, new Set(["maybe", "no"]));
  });
}

test("hosts and addresses get Java's answers", async () => {
  const choose = chooser(2);
  const hosts = [
    ...["a.ads.example", "ads.example", "192.0.2.9", "10.0.0.1", "::ffff:192.0.2.9", "::1", "::"],
    ...["2001:db8::1", "2001:DB8:0:1:2:3:4:5", "2001:db8:1:2:3:4:5::", "::2:3:4:5:6:7:8"],
    ...["1:2:3:4:5:6:192.0.2.9", "0:0:0:0:0:ffff:c000:209", "2001:db8::1.2.3.4"],
  ];
  const forms = ["*", "*", "*", "[*]", "*:443", "ann@*", "https://*/x", "https://[*]:8/"];
  const oddities = [..."0016afg.:::%[]", "::", "00", "0:", ":0", ".0", "256", "0x", "", "", ""];
  const queries = Array.from({ length: 50_000 }, () => {
    const parts = [...choose(hosts)];
    for (let edits = choose([0, 1, 1, 2]); edits > 0; edits--) {
      parts.splice(choose([...parts.keys(), parts.length]), choose([0, 1]), choose(oddities));
    }
    return choose(forms).replace("*", parts.join(""));
  });
  const blocked = ["*.ads.example", "192.0.2.9", "2001:db8::/48", "::1", "0:2:3:4:5:6:7:8"];
  const outcomes = await outcomesAgree("--key-type host", blocked, queries.filter(Boolean));
  assert.deepEqual(outcomes, new Set(["maybe", "no", "error"]));
});
