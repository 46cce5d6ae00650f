/** Runs the page's jobs a step at a time: the first that is urgent, or else the first. */
import { Refused } from "../refusal.js";
import { jobs } from "./jobs.js";
import { Kernel } from "./kernel.js";

/** @typedef {{id: number, job: keyof typeof jobs, question: any, isBackground?: boolean, steps?: Generator}} Task */

/** @type {Map<number, Task>} */
const tasks = new Map();
/** A step waits for its own message, so that the page's are read first. A timer would be slower. */
const turns = new MessageChannel();
/** @type {Kernel | undefined} */
let kernel;
let isWorking = false;

/** @param {string} file */
async function read(file) {
  const response = await fetch(new URL(`../../engine/${file}`, import.meta.url));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Task} task */
async function step(task) {
  const { id, job, question } = task;
  try {
    kernel ??= await Kernel.load(read);
    await kernel.use(question.game, question.strict);
    task.steps ??= jobs[job](kernel, question);
    const { done, value } = task.steps.next();
    if (done) tasks.delete(id);
    if (done || value !== undefined) postMessage({ id, [done ? "answer" : "progress"]: value });
  } catch (error) {
    tasks.delete(id);
    const code = error instanceof Refused ? error.code : "no-engine";
    postMessage({ id, code, message: String(error) });
  }
}

turns.port1.onmessage = async () => {
  const all = [...tasks.values()];
  const task = all.find(({ isBackground }) => !isBackground) ?? all[0];
  isWorking = Boolean(task);
  if (!task) return;
  await step(task);
  turns.port2.postMessage(null);
};

addEventListener("message", ({ data }) => {
  if (data.job) tasks.set(data.id, data);
  else tasks.delete(data.id);
  if (!isWorking) turns.port2.postMessage(null);
  isWorking = true;
});
