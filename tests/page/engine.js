// The page's jobs in Node: a line of JSON in for each, and one out, with its processor time.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { jobs } from "../../src/holeinone/web/static/js/engine/jobs.js";
import { Kernel } from "../../src/holeinone/web/static/js/engine/kernel.js";

const STATIC = new URL("../../src/holeinone/web/static/", import.meta.url);
const kernel = await Kernel.load(
  (file) => readFile(new URL(`engine/${file}`, STATIC)),
  process.argv[2],
);

for await (const line of createInterface(process.stdin)) {
  const { job, question } = JSON.parse(line);
  await kernel.use(question.game, question.strict);
  const [before, steps] = [process.cpuUsage(), jobs[job](kernel, question)];
  let step = steps.next();
  while (!step.done) {
    await kernel.use(question.game, question.strict);
    step = steps.next();
  }
  const { user, system } = process.cpuUsage(before);
  const [seconds, memory] = [(user + system) / 1e6, kernel.memory.buffer.byteLength];
  console.log(JSON.stringify({ answer: step.value ?? null, seconds, memory }));
}
