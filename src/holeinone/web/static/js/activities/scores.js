/** The figures that a player watches. */
import { RANKS } from "../rules/deck.js";
import { settings } from "../settings.js";
import { number } from "../text/formats.js";
import { duration, t } from "../text/i18n.js";
import { rankSign } from "../ui/chips.js";
import { byId, h, patch } from "../ui/dom.js";
import { figure } from "../ui/widgets.js";

/** @import { Frame } from "../rules/position.js" */

/** @param {Frame | null} frame @param {{par?: number | string, time?: () => number}} extras */
export function drawScores(frame, { par, time }) {
  const score = (/** @type {string} */ name, /** @type {string | number | undefined} */ value) =>
    figure(t(`score.${name}`), value ?? "–", name);
  patch(byId("scores"), [
    score("strokes", frame?.strokes),
    par !== undefined && score("par", par),
    score("left", frame?.left),
    settings.customary && frame && score("customary", number(frame.customary_score)),
    settings.timer && time && score("time", duration(time())),
  ]);
  byId("unseen").hidden = !settings.countUnseen || !frame;
  patch(byId("unseen"), [settings.countUnseen && frame && unseenRanks(frame)]);
}

/** @param {Frame} frame */
function unseenRanks({ unseen }) {
  const counts = [...RANKS].map((rank, index) =>
    h(
      "li",
      { class: !unseen[index] && "none" },
      rankSign(rank),
      h("span", { class: "spoken" }, ": "),
      h("b", {}, String(unseen[index])),
    ),
  );
  return h("ul", { "aria-label": t("unseen") }, ...counts);
}
