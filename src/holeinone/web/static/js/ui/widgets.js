/** The controls that sheets and panels are made of. */
import { t } from "../text/i18n.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

/**
 * Its label is its key, so a press never lands on a button that has come to mean something else.
 * @param {string} label @param {(() => unknown) | null} onclick null while it cannot be used
 * @param {"" | "primary" | "danger" | "link"} [look]
 */
export const button = (label, onclick, look = "") =>
  h(
    "button",
    {
      type: "button",
      class: look === "link" ? look : `button ${look}`,
      "data-key": label,
      "aria-disabled": !onclick && "true",
      onclick,
    },
    label,
  );

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  h("button", { type: "button", "aria-label": label, title: label, onclick }, icon(name));

/** @param {Child[]} children */
export const buttons = (...children) => h("div", { class: "buttons" }, ...children);
/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);
/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);
/** Always there, so that a screen reader hears it fill. @param {Child} text */
export const fault = (text) => h("p", { class: "fault", role: "alert" }, text);

/** @param {string} id @param {string} title @param {() => unknown} close */
export const heading = (id, title, close) =>
  h(
    "div",
    { class: "heading" },
    h("h2", { id, tabindex: -1 }, title),
    iconButton("close", t("close"), close),
  );

/** @param {HTMLInputElement} input @param {string} label @param {string} [detail] @param {Element} [picture] */
const choice = (input, label, detail, picture) =>
  h(
    "label",
    { class: "choice" },
    input,
    picture,
    h("span", {}, label, detail && h("small", {}, detail)),
  );

/**
 * @param {string} name @param {string} label @param {boolean} checked
 * @param {(checked: boolean) => unknown} change @param {string} [detail]
 */
export function toggle(name, label, checked, change, detail) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked);
  return choice(h("input", { type: "checkbox", name, checked, onchange }), label, detail);
}

/**
 * @param {string} name @param {string} legend
 * @param {{value: string, label: string, picture?: Element}[]} options
 * @param {string} chosen @param {(value: string) => unknown} change
 */
export function radios(name, legend, options, chosen, change) {
  const inputs = options.map(({ value, label, picture }) => {
    const attributes = { type: "radio", name, value, checked: value === chosen };
    return choice(h("input", { ...attributes, onchange: () => change(value) }), label, "", picture);
  });
  const layout = options[0].picture ? "choices pictured" : "choices";
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: layout }, ...inputs));
}

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", { class: "field" }, label, input);

/** @param {string} label @param {string | number} value @param {string} [name] */
export const figure = (label, value, name) =>
  h("div", { "data-score": name }, h("dt", {}, label), h("dd", {}, String(value)));

/** @param {Child[]} children */
export const figures = (...children) => h("dl", { class: "figures" }, ...children);

/**
 * @param {string} label @param {[string, string][]} options each a value and its name
 * @param {string} chosen @param {(value: string) => unknown} change
 */
export function chooser(label, options, chosen, change) {
  const items = options.map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(target.value);
  return field(label, h("select", { onchange }, ...items));
}

/** A table whose first column names its rows. @param {string[]} head @param {Child[][]} rows */
export function grid(head, rows) {
  const line = (/** @type {Child[]} */ [name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  const names = head.map((name) => (name ? h("th", { scope: "col" }, name) : h("td")));
  return h("table", {}, h("thead", {}, h("tr", {}, ...names)), h("tbody", {}, ...rows.map(line)));
}

/**
 * A line of text with a button, which Enter presses too.
 * @param {string} label @param {HTMLInputElement} input @param {string} action
 * @param {(input: HTMLInputElement) => unknown} submit @param {string} outcome
 */
export function entry(label, input, action, submit, outcome) {
  const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    submit(/** @type {HTMLInputElement} */ (event.target.elements[0]));
  };
  return h(
    "form",
    { class: "entry", onsubmit },
    field(label, input),
    h("button", { class: "button" }, action),
    h("p", { class: "note outcome", role: "status" }, outcome),
  );
}

/** Signs for the eye, and words in their place for a screen reader. @param {string} words @param {HTMLElement[]} signs */
export function spokenAs(words, ...signs) {
  for (const sign of signs) sign.setAttribute("aria-hidden", "true");
  return [...signs, h("span", { class: "spoken" }, words)];
}
