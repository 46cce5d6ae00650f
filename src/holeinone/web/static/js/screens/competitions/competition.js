/** One competition: the invitation, and for those in it the scorecard, which fills in by itself. */
import * as routes from "../../backend/routes.js";
import { holeAddress, unsealedAddress } from "../../games/sealed-holes.js";
import { router } from "../../navigation/current-router.js";
import { errorText, t } from "../../text/i18n.js";
import { dotted, gameName } from "../../text/naming.js";
import { h } from "../../ui/dom.js";
import { button, buttons, fault, note, radios, stack } from "../../ui/widgets.js";
import { chosen, Fetched, Task } from "../screen.js";
import { linkSharer } from "../share.js";
import { form, textField } from "./forms.js";
import { closingOf, titleOf } from "./list.js";
import { organiserPart } from "./organiser.js";
import { scorecard, standing, withoutLuck } from "./tables.js";

/** @import { CommonCard, EntryCard, Invitation } from "../../backend/schema.js" */

/** The server closes a connection that has been idle for five seconds. */
const POLL_MS = 4000;

/** @type {import("../screen.js").Screen} */
export function competition({ left }) {
  const invitation = new Fetched(left, routes.invitation, { "not-found": "no-competition" });
  const [card, series] = [new Fetched(left, routes.commonCard), new Fetched(left, routes.series)];
  const [player, task, share] = [new Fetched(left, routes.player), new Task(), linkSharer()];
  const refresh = () => Promise.all([invitation.again(), card.again(), series.again()]);
  const organiser = organiserPart(refresh);
  const id = () => chosen().id || "-";

  /** While it is open, the card alone tells whether there is more to ask. */
  async function poll() {
    const own = invitation.get(id());
    if (document.hidden || !own?.entry) return;
    await card.again();
    const common = card.get(own.id);
    const isOpen = common?.is_closed === false;
    const finished = common?.cards.find(({ entry }) => entry === own.entry)?.strokes.length;
    const isAwaited = own.coach.includes(null) || own.is_handicap_pending;
    if (!isOpen || finished !== own.finished || isAwaited) invitation.again();
    if (!isOpen && !own.is_closed) series.again();
  }
  const timer = setInterval(poll, POLL_MS);
  left.addEventListener("abort", () => clearInterval(timer));

  /** @param {Invitation} own */
  function entering(own) {
    if (own.is_removed || own.is_withdrawn)
      return [h("p", {}, errorText(own.is_removed ? "removed" : "withdrawn"))];
    if (own.is_closed) return [h("p", {}, t("competition.notEntered"))];
    /** @param {{nickname: string}} typed */
    async function join({ nickname }) {
      await routes.joinCompetition(own.id, nickname).finally(refresh);
    }
    const nickname = textField("nickname", t("competition.nickname"), player.get()?.nickname ?? "");
    return [form(task, t("competition.join"), join, nickname), ...sealing()];
  }

  /** @param {Invitation} own @param {CommonCard} common */
  function results(own, common) {
    const by = chosen().by === "gross" ? "gross" : "net";
    const orders = ["net", "gross"].map((value) => ({ value, label: t(`competition.${value}`) }));
    /** @param {EntryCard} whose @param {number} number */
    const replay = ({ entry, nickname }, number) =>
      task.run(async () => {
        const hole = await routes.anyonesHole(own.id, entry, number);
        if (!left.aborted) router.descend(unsealedAddress(hole, nickname), router.place.sheet);
      });
    const hasHandicaps = common.cards.some(({ handicap }) => handicap > 0);
    const isRanked = common.is_closed && common.cards.some(({ place }) => place);
    return [
      hasHandicaps &&
        radios("by", t("competition.order"), orders, by, (by) => router.amendSheet({ by })),
      scorecard(common, own, by === "net" ? "net_place" : "place", replay),
      fault(task.outcome),
      note(t(common.is_closed ? "competition.final" : "competition.live")),
      hasHandicaps && note(t("competition.net.about")),
      note(t("competition.key")),
      common.withdrawn > 0 && note(t("competition.withdrawn", { count: common.withdrawn })),
      own.is_handicap_pending && note(t("competition.handicapPending")),
      isRanked &&
        stack(
          h("h3", {}, t("competition.withoutLuck")),
          withoutLuck(common, own),
          note(t("competition.withoutLuck.about")),
          common.cards.some(({ place, skill }) => place && skill === null) &&
            note(t("competition.reviewing")),
        ),
      (own.edition > 1 || Boolean(own.next)) &&
        !own.is_copy &&
        series.get(own.id)?.length !== 0 &&
        stack(
          h("h3", {}, t("competition.series")),
          series.show([own.id], (lines) => [standing(lines), note(t("competition.series.about"))]),
        ),
      !common.is_closed &&
        stack(
          h("h3", {}, t("competition.invite")),
          ...share(t("share.link"), { sheet: "competition", id: own.id }),
          h("img", { class: "qr", src: routes.qrUrl(own.id), alt: t("competition.qr") }),
          ...sealing(),
        ),
      own.is_organiser && stack(...organiser(own, common)),
    ];
  }

  /** @param {Invitation} own */
  function content(own) {
    const { finished, hole_count: count, next } = own;
    const play = () => router.open(holeAddress(own.id, finished + 1));
    const facts = dotted(gameName(own), t("competition.length", { count }));
    const about = h("p", {}, facts, h("br"), closingOf(own));
    if (!own.entry) return [about, ...entering(own)];
    return [
      about,
      buttons(
        !own.is_closed &&
          finished < count &&
          button(t("round.play", { number: finished + 1 }), play, "primary"),
        next &&
          button(
            t("competition.toNext"),
            () => router.openSheet("competition", { id: next }),
            "primary",
          ),
      ),
      card.show([own.id], (common) => results(own, common)),
    ];
  }

  return () => {
    const own = invitation.get(id());
    return {
      title: own ? titleOf(own) : t("competition"),
      content: [invitation.show([id()], content)],
    };
  };
}

const sealing = () => [note(t("competition.sealed")), note(t("competition.trust"))];
