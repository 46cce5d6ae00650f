// The page's jobs in Node: a line of JSON in for each, and one out, with its processor time.
import { readdir, readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Kernel } from "../../src/holeinone/web/static/js/engine/kernel.js";

const STATIC = new URL("../../src/holeinone/web/static/", import.meta.url);
const jobs = {};
for (const file of await readdir(new URL("js/engine/", STATIC)))
  if (!/^(worker|jobs)\./.test(file))
    Object.assign(jobs, await import(new URL(`js/engine/${file}`, STATIC)).catch(console.error));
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
  console.log(JSON.stringify({ answer: step.value ?? null, seconds: (user + system) / 1e6 }));
}
