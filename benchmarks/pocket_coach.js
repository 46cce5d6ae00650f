// The page's coach in Node: a line of JSON in for each position, and one out, with its CPU time.

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Kernel } from "../src/holeinone/web/static/js/coach/kernel.js";

const FILES = new URL("../src/holeinone/web/static/coach/", import.meta.url);
const read = (file) => readFile(new URL(file, FILES));
const kernel = await Kernel.load(read, process.argv[2]);
const games = {};

for await (const line of createInterface(process.stdin)) {
  const { game, strict, view } = JSON.parse(line);
  games[game] ??= kernel.unpack(await read(`${game}.bin`));
  const before = process.cpuUsage();
  const advice = kernel.advise(games[game], strict, view);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ ...advice, seconds: (user + system) / 1e6 }));
}
