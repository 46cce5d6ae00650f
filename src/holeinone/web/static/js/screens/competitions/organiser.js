/** What only a competition's organiser is offered. What cannot be undone is asked about first. */
import * as routes from "../../backend/routes.js";
import { router } from "../../navigation/current-router.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/redraw.js";
import { button, buttons, chooser, fault, stack } from "../../ui/widgets.js";
import { Task } from "../screen.js";
import { closingField, form, textField } from "./forms.js";

/** @import { CommonCard, Invitation } from "../../backend/schema.js" */

/** @param {() => unknown} changed */
export function organiserPart(changed) {
  const [task, starting] = [new Task(), new Task()];
  /** An entry to remove, or the close. @type {number | "close" | null} */
  let asked = null;
  const ask = (/** @type {typeof asked} */ what) => {
    asked = what;
    redraw();
    requestAnimationFrame(() =>
      document.querySelector("#sheet .danger")?.scrollIntoView({ block: "nearest" }),
    );
  };

  /** @param {string} question @param {string} answer @param {() => Promise<unknown>} act */
  function confirmation(question, answer, act) {
    const yes = () =>
      task.run(async () => {
        await act();
        ask(null);
        changed();
      });
    const choices = buttons(
      button(t("cancel"), () => ask(null)),
      button(answer, yes, "danger"),
    );
    return stack(h("p", { role: "alert" }, question), choices);
  }

  return (/** @type {Invitation} */ own, /** @type {CommonCard} */ { cards }) => {
    const { id, is_closed, name } = own;
    const others = cards.filter(({ entry }) => entry !== own.entry);
    const doomed = others.find(({ entry }) => entry === asked);
    /** @type {[string, string][]} */
    const names = others.map(({ entry, nickname }) => [String(entry), nickname]);
    /** @param {{name: string, closes_at: number}} typed */
    const startNext = async ({ name, closes_at }) =>
      router.openSheet("competition", {
        id: (await routes.startNext(id, { name, closes_at })).id,
      });
    if (is_closed && own.next && !others.length) return [];
    return [
      h("h3", {}, t("competition.organiser")),
      doomed &&
        confirmation(
          t("competition.remove.ask", { nickname: doomed.nickname }),
          t("competition.remove.yes"),
          () => routes.removeEntry(id, doomed.entry),
        ),
      !doomed &&
        others.length > 0 &&
        chooser(t("competition.remove"), [["", "–"], ...names], "", (entry) => ask(Number(entry))),
      !is_closed &&
        (asked === "close"
          ? confirmation(t("competition.close.ask"), t("competition.close.yes"), () =>
              routes.closeCompetition(id),
            )
          : buttons(button(t("competition.close"), () => ask("close")))),
      fault(task.outcome),
      is_closed &&
        !own.next &&
        form(
          starting,
          t("competition.startNext"),
          startNext,
          h("h3", {}, t("competition.nextOne")),
          textField("name", t("competition.name"), name),
          closingField(),
        ),
    ];
  };
}
