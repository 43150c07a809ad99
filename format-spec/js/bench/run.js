// Prints a table in Markdown. The argument is the number of keys.
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { arch, availableParallelism } from "node:os";
import { CONTENDERS, TOOL } from "./contenders.js";

const ROUNDS = 15;
const count = Number(process.argv[2] ?? 1e6);

/** @param {string} name */
async function start(name) {
  const child = fork(new URL("measure.js", import.meta.url), [name, `${count}`], {
    execArgv: ["--expose-gc"],
  });
  child.on("exit", (status) => status === 0 || process.exit(1));
  /** @type {import("./measure.js").Facts} */
  const facts = (await once(child, "message"))[0];
  return { name, child, ...facts, times: /** @type {number[]} */ ([]) };
}

// Its first run builds the tool.
execFileSync(TOOL, ["--version"]);
const runs = [];
for (const name of Object.keys(CONTENDERS)) runs.push(await start(name));
// They take turns, so that the machine's drift affects them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { child, times } of runs) {
    child.send(round);
    times.push((await once(child, "message"))[0]);
  }
}
for (const { child } of runs) child.disconnect();

const rows = runs.map((run) => ({
  ...run,
  time: run.times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN,
}));
const [ours] = rows;
const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;

console.log("| | bits a key | × Mayhap's | false positives | one query | × Mayhap's | build |");
console.log("|---|--:|--:|--:|--:|--:|--:|");
for (const { name, bytes, rate, time, buildSeconds } of rows) {
  const cells = [
    name,
    figure((8 * bytes) / count),
    figure(bytes / (ours?.bytes ?? NaN)),
    `${(100 * rate).toFixed(2)}%`,
    `${figure(time)} ns`,
    figure(time / (ours?.time ?? NaN)),
    `${figure(buildSeconds)} s`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
console.log(
  `\nFrom \`npm run bench\` with ${count.toLocaleString("en")} keys, ` +
    `on ${availableParallelism()} cores (${arch()}), Node ${process.versions.node}.`,
);
