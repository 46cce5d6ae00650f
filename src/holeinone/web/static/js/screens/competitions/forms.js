/** What the forms of a competition share. */
import { language, t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { fault, field } from "../../ui/widgets.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Task } from "../screen.js" */

const [MINUTE_MS, DAY_MS] = [60 * 1000, 24 * 60 * 60 * 1000];

/** @param {number} seconds since 1970 */
export const timeName = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });

/** An evening a week from now, in the player's own time. */
export function closingField() {
  const week = new Date(Date.now() + 7 * DAY_MS);
  week.setHours(21, 0);
  const local = new Date(Number(week) - week.getTimezoneOffset() * MINUTE_MS);
  const value = local.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
  const input = h("input", { name: "closes", type: "datetime-local", required: true, value });
  return field(t("competition.closesAt"), input);
}

/** @param {string} name @param {string} label @param {string} value */
export const textField = (name, label, value) =>
  field(label, h("input", { name, value, required: true, maxlength: 200, dir: "auto" }));

/**
 * @param {Task} task @param {string} action
 * @param {(typed: {name: string, nickname: string, closes_at: number}) => Promise<void>} submit
 * @param {Child[]} fields
 */
export function form(task, action, submit, ...fields) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = (/** @type {string} */ name) =>
      String(new FormData(event.target).get(name) ?? "");
    const closes_at = Number(new Date(typed("closes"))) / 1000;
    task.run(() => submit({ name: typed("name"), nickname: typed("nickname"), closes_at }));
  }
  const label = task.isBusy ? t("competition.wait") : action;
  return h(
    "form",
    { class: "stack", "data-key": action, onsubmit },
    ...fields,
    h("div", { class: "buttons" }, h("button", { class: "button primary" }, label)),
    fault(task.outcome),
  );
}
