/** The player's competitions, and starting one. */
import { hosting } from "../../backend/http.js";
import * as routes from "../../backend/routes.js";
import { router } from "../../navigation/current-router.js";
import { t } from "../../text/i18n.js";
import { dotted, gameName } from "../../text/naming.js";
import { h } from "../../ui/dom.js";
import { button, buttons, note, radios } from "../../ui/widgets.js";
import { chosen, Fetched, gameChooser, rulesFor, strictToggle, Task } from "../screen.js";
import { closingField, form, textField, timeName } from "./forms.js";

/** @import { Invitation } from "../../backend/schema.js" */
/** @import { Screen } from "../screen.js" */

const HOLES = /** @type {const} */ ([3, 9, 18]);

/** @type {Screen} */
export function competitions({ left }) {
  const mine = new Fetched(left, routes.competitions);
  const start = () => router.coverSheet("new-competition");
  return () => ({
    title: t("competitions"),
    content: [
      note(t("competitions.about")),
      hosting.shared
        ? buttons(button(t("competition.new"), start, "primary"))
        : h("p", {}, t("competitions.needClub")),
      mine.show([], (each) => [
        ...each.map(listed),
        each.length > 0 && note(t("competitions.apart")),
      ]),
    ],
  });
}

/** @param {Invitation} competition */
export const titleOf = ({ name, edition }) =>
  edition > 1 ? t("competition.edition", { name, edition }) : name;

/** @param {Invitation} competition */
export const closingOf = ({ is_closed, is_copy, closes_at }) =>
  is_copy
    ? t("competition.copy")
    : t(is_closed ? "competition.closedAt" : "competition.closes", { time: timeName(closes_at) });

/** @param {Invitation} competition */
function listed(competition) {
  const { id, finished, hole_count: count } = competition;
  const onclick = () => router.coverSheet("competition", { id });
  return h(
    "button",
    { type: "button", class: "item", "data-key": id, onclick },
    h("b", { dir: "auto" }, titleOf(competition)),
    h("small", {}, dotted(gameName(competition), t("competition.progress", { finished, count }))),
    h("small", {}, closingOf(competition)),
  );
}

/** @type {Screen} */
export function newCompetition({ beneath, left }) {
  const [player, task] = [new Fetched(left, routes.player), new Task()];
  return () => {
    const rule = rulesFor(beneath);
    const holes = HOLES.find((count) => String(count) === chosen().holes) ?? 9;
    /** @param {{name: string, nickname: string, closes_at: number}} typed */
    async function start(typed) {
      const { id } = await routes.startCompetition({ ...rule, ...typed, holes });
      if (!left.aborted) router.openSheet("competition", { id });
    }
    const counts = HOLES.map((count) => ({ value: String(count), label: String(count) }));
    const content = player.show([], ({ nickname }) => [
      form(
        task,
        t("competition.start"),
        start,
        textField("name", t("competition.name"), ""),
        gameChooser(rule.game),
        strictToggle(rule.strict),
        radios("holes", t("competition.holes"), counts, String(holes), (holes) =>
          router.amendSheet({ holes }),
        ),
        closingField(),
        textField("nickname", t("competition.nickname"), nickname ?? ""),
      ),
    ]);
    return { title: t("competition.new"), content: [content] };
  };
}
