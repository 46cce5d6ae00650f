/** The settings that the style sheets read, and the device's own wishes. */
import { settings, settingsChanged } from "../settings.js";
import { redraw } from "./redraw.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Whether motion and celebration are off. */
export const isMotionOff = () => !settings.motion || reducedMotion.matches;

function apply() {
  const systemTheme = darkScheme.matches || settings.felt === "black" ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme === "auto" ? systemTheme : settings.theme,
    felt: settings.felt,
    back: settings.back,
    calm: isMotionOff(),
    fourColours: settings.fourColours,
    leftHanded: settings.leftHanded,
    markPlayable: settings.markPlayable,
  });
  redraw();
}

export function followSettings() {
  reducedMotion.addEventListener("change", apply);
  darkScheme.addEventListener("change", apply);
  settingsChanged.listen(apply);
  apply();
}
