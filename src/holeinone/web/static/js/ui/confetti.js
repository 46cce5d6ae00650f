import { h } from "./dom.js";
import { isCalm } from "./looks.js";

const COLOURS = ["#f2c94c", "#fffdf6", "#e4574f", "#7fd3a3", "#7fb2f0"];
const SECONDS = 3.2;
const PIECES = 140;

/** Two fountains from the bottom corners. */
export function celebrate() {
  if (isCalm()) return;
  const [width, height] = [innerWidth, innerHeight];
  const canvas = h("canvas", { id: "confetti", width, height, "aria-hidden": "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pieces = Array.from({ length: PIECES }, (_, index) => ({
    from: (index % 2) * width,
    across: (index % 2 ? -1 : 1) * width * (0.1 + Math.random() * 0.6),
    up: height * (0.7 + Math.random() * 0.9),
    spin: Math.random() * 14 - 7,
    colour: COLOURS[index % COLOURS.length],
  }));
  const start = performance.now();
  const draw = () => {
    const time = (performance.now() - start) / 1000;
    if (time > SECONDS || isCalm()) return canvas.remove();
    const thrown = 1 - Math.exp(-2.2 * time);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = Math.min(1, SECONDS - time);
    for (const { from, across, up, spin, colour } of pieces) {
      pen.resetTransform();
      pen.translate(from + across * thrown, height - up * thrown + height * 0.3 * time ** 1.2);
      pen.rotate(spin * time);
      pen.fillStyle = colour;
      pen.fillRect(-5, -3, 10, 7 * Math.cos(spin * time * 2));
    }
    requestAnimationFrame(draw);
  };
  document.body.append(canvas);
  draw();
}
