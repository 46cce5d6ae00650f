/** Handing a deal or a game to a friend. */
import { hasServer, hosting } from "../backend/http.js";
import { ownReplay } from "../games/replays.js";
import {
  countIn,
  dealAddress,
  publicAddress,
  replayAddress,
  withCheck,
} from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { queryOf } from "../navigation/router.js";
import { number } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, entry, note, stack } from "../ui/widgets.js";
import { chosen, Fetched, Task } from "./screen.js";

/** @import { Address } from "../navigation/router.js" */

const THIS_COMPUTER = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Null where no other device can reach this server. @param {Address} address */
export function friendsLink(address) {
  const isPrivate = THIS_COMPUTER.test(location.hostname) && hasServer;
  const here = isPrivate ? null : location.origin + location.pathname;
  const ours = hosting.share_url && `${hosting.share_url}/`;
  const site = hosting.public_url ? ours : (here ?? ours);
  return site && `${site}?${queryOf(withCheck(address))}`;
}

/** @type {import("./screen.js").Screen} */
export function share({ beneath, left }) {
  const [link, text] = [linkSharer(), shareable()];
  const stored = new Fetched(
    left,
    async (/** @type {string} */ id, /** @type {number} */ attempt) => ownReplay(id, attempt),
  );
  /** @param {Parameters<typeof replayAddress>[0]} replay */
  const game = (replay) => [
    note(t("share.game.about")),
    ...link(t("share.link"), replayAddress(replay)),
    text(t("share.code"), replay.code),
  ];
  return () => {
    const [{ code, id, attempt, here, puzzle }, subject] = [chosen(), beneath.subject()];
    if (puzzle) return { title: t("puzzle.share"), content: link(t("share.link"), { puzzle }) };
    if (here) {
      const { activity } = router.place;
      const about = note(t("deck" in activity ? "share.deck.about" : "share.position.about"));
      const content = [Boolean(friendsLink(activity)) && about, ...link(t("share.link"), activity)];
      return { title: t("share.position"), content };
    }
    if (code)
      return {
        title: t("share.game"),
        content: game({ code, known_winnable: subject?.known_winnable }),
      };
    if (id) {
      const content = [stored.show([id, countIn(attempt)], game)];
      return { title: t("share.game"), content };
    }
    if (!subject) return { title: t("share"), content: [note(t("loading"))] };
    const address = "id" in subject ? publicAddress(subject) : dealAddress(subject);
    const content = [
      note(t(address.round ? "share.round.about" : "share.about")),
      ...link(t("share.link"), address),
      text(t("share.number"), number(subject.deal ?? 0)),
    ];
    return { title: t("share"), content };
  };
}

export function linkSharer() {
  const field = shareable();
  return (/** @type {string} */ label, /** @type {Address} */ address) => {
    const link = friendsLink(address);
    return [link ? field(label, link) : h("p", {}, t("share.local"))];
  };
}

/** Text to copy or, where the device has a share sheet, to send. */
export function shareable({ isPrivate = false } = {}) {
  const task = new Task();
  const copy = (/** @type {HTMLInputElement} */ input) =>
    task.run(async () => {
      const key = (await copied(input)) ? "share.copied" : "share.byHand";
      return () => t(key);
    });
  return (/** @type {string} */ label, /** @type {string} */ value) => {
    const input = h("input", { readonly: true, value, onfocus: ({ target }) => target.select() });
    const shared = value.startsWith("http") ? { url: value } : { text: value };
    // It is refused when the player closes the share sheet, which needs no answer.
    const send = () => navigator.share(shared).catch(() => {});
    return stack(
      entry(label, input, t("share.copy"), copy, task.outcome),
      !isPrivate && "share" in navigator && buttons(button(t("share.send"), send)),
    );
  };
}

/** @param {HTMLInputElement} input */
async function copied(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the old command still works.
    input.focus({ preventScroll: true });
    input.select();
    return document.execCommand("copy");
  }
}
