/** The question before help that would cost a day's deal or a hole. */
import { hosting } from "../../backend/http.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button, buttons } from "../../ui/widgets.js";

/** @typedef {"hint" | "solver" | "undo" | "restart"} Help */

/**
 * @param {import("../../games/state.js").GameSummary} game @param {Help} what
 * @param {(isAgreed: boolean) => unknown} answer @returns {import("../activity.js").Panel}
 */
export function costPanel({ played_as: { day, late } }, what, answer) {
  const stake = day ? (hosting.shared && !late ? "board" : "day") : "hole";
  const close = () => answer(false);
  const content = [
    h("p", {}, t(`ask.${stake}`)),
    buttons(
      button(t("ask.no"), close, "primary"),
      button(t(`ask.${what}.yes`), () => answer(true)),
    ),
  ];
  return { name: "question", title: t(`ask.${what}`), content, close };
}
