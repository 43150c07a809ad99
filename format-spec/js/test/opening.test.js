import assert from "node:assert/strict";
import { openAsBlob, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ClosedError, DamagedFilterError, open, openStore } from "mayhap";
import { golden, newFolder, shell } from "./kit.js";

const fruit = golden("example");

test("a file may be bytes, a Blob or a Response, or a promise of one", async () => {
  const padded = Buffer.concat([Buffer.alloc(3), fruit, Buffer.alloc(5)]);
  const bytes = new Uint8Array(fruit);
  for (const source of [
    padded.subarray(3, -5),
    bytes.buffer,
    new Blob([bytes]),
    new File([bytes], "fruit.mayhap"),
    new Response(bytes, { headers: { "content-type": "text/html" } }),
    Promise.resolve(new Response(bytes)),
  ]) {
    const filter = await open(source);
    assert.deepEqual([filter.mayContain("apple"), filter.mayContain("date")], [true, false]);
  }
});

test("a Blob of several slices is read whole", async () => {
  const folder = newFolder();
  shell(folder, "seq 4500000 | mayhap build -o f.mayhap --key-type u64 --bits 32");
  const filter = await open(openAsBlob(join(folder, "f.mayhap")));
  assert.ok(filter.info.fileBytes > 2 ** 24);
  assert.deepEqual([filter.mayContain(4500000), filter.mayContain(4500001)], [true, false]);
});

test("the caller may change the bytes afterwards", async () => {
  const bytes = Buffer.from(fruit);
  const filter = await open(bytes);
  bytes.fill(0);
  assert.equal(filter.mayContain("apple"), true);
});

test("a path, a URL or text is refused with advice", async () => {
  for (const source of ["fruit.mayhap", new URL("file:///fruit.mayhap"), `${fruit}`, undefined]) {
    // @ts-expect-error: the types refuse them too.
    await assert.rejects(open(source), { name: "TypeError", message: /fetch\(url\).*readFile/ });
  }
});

test("a response that is no file gives its cause", async () => {
  const page = "\ufeff\n<!doctype html><title>Home</title>";
  const name = "NotAFilterError";
  await assert.rejects(open(new Response(page, { status: 404 })), { name, message: /status 404/ });
  await assert.rejects(open(new Response(page)), { name, message: /web page/ });
  await assert.rejects(open(new Response(null, { status: 204 })), { name, message: /empty/ });
  const part = new Response(new Uint8Array(fruit).slice(0, 200), { status: 206 });
  await assert.rejects(open(part), DamagedFilterError);
});

test("a file past the limit is refused before it is read", async (t) => {
  const refusal = { name: "OutOfMemoryError", message: /4000000001 bytes.*4000000000/ };
  const cancel = t.mock.fn();
  const endless = new ReadableStream({ cancel });
  const headers = { "content-length": "4000000001" };
  await assert.rejects(open(new Response(endless, { headers })), refusal);
  assert.equal(cancel.mock.callCount(), 1);
  await assert.rejects(open(new Uint8Array(4000000001)), refusal);
});

test("a file of the other kind names the right call", async () => {
  await assert.rejects(open(golden("store-hosts")), { message: /use openStore$/ });
  await assert.rejects(openStore(fruit), { message: /use open$/ });
});

test("a module that the caller gives is the one that runs", async (t) => {
  const wasm = readFileSync(new URL(import.meta.resolve("mayhap/mayhap.wasm")));
  const module = new WebAssembly.Module(wasm);
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  assert.equal((await open(fruit, { module })).mayContain("apple"), true);
  assert.equal(instantiate.mock.calls[0]?.arguments[0], module);
  await assert.rejects(open(fruit, { module: wasm }), { message: /is a WebAssembly.Module/ });
});

test("after close, every call throws, on members too", async () => {
  const filter = await open(fruit);
  const store = await openStore(golden("store-hosts"));
  const name = store.names[0] ?? assert.fail();
  const member = store.member(name);
  const calls = [
    ...[filter, store, member].flatMap((opened) => [
      () => opened.mayContain("a.example"),
      () => opened.info,
      () => opened.label("a"),
    ]),
    () => store.which("a.example"),
    () => store.member(name),
    () => store.names,
  ];
  for (const call of calls) call();
  for (const file of [filter, store, filter, store]) file.close();
  for (const call of calls) assert.throws(call, ClosedError);
});
