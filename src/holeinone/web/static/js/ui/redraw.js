/** All that is shown is a function of state. Whoever changes state asks for one fresh drawing. */
import { Signal } from "../signal.js";

export const drawing = new Signal();
let isAsked = false;

export function redraw() {
  if (isAsked) return;
  isAsked = true;
  queueMicrotask(() => {
    isAsked = false;
    drawing.send();
  });
}
