/** The player's choices. They are kept on the device, and every tab follows them. */
import { Signal } from "./signal.js";

const KEY = "holeinone.settings";
const DEFAULTS = {
  language: "auto",
  theme: "auto",
  felt: "green",
  back: "navy",
  motion: true,
  sound: true,
  fourColours: false,
  leftHanded: false,
  singleRow: false,
  markPlayable: false,
  countUnseen: false,
  timer: false,
  shortcuts: true,
  meter: false,
  tutor: false,
  customary: false,
  dealKind: /** @type {"winnable" | "any" | "easy" | "medium" | "hard"} */ ("winnable"),
  welcomed: false,
};
/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...stored() };
export const settingsChanged = new Signal();

/** Stored settings may have `effects`, one switch for motion and sound. @param {Record<string, unknown>} saved */
export function upgrade({ effects, ...rest }) {
  return effects === false ? { ...rest, motion: false, sound: false } : rest;
}

/** @param {Partial<Settings>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Storage is switched off, so the choice lasts as long as the page.
  }
  settingsChanged.send();
}

function stored() {
  try {
    return upgrade(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

export function followOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    Object.assign(settings, stored());
    settingsChanged.send();
  });
}
