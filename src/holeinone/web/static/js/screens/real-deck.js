/** Beginning a game with real cards: by tapping them in, or from a board that is pasted. */
import { hasServer } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { LAST_DECK, newDeck } from "../games/real-decks.js";
import { journey } from "../navigation/here.js";
import { t } from "../text/i18n.js";
import { byId, h } from "../ui/dom.js";
import { button, buttons, fault, field, note } from "../ui/widgets.js";
import { gameChooser, rulesFor, strictToggle, Task } from "./screen.js";

const LONGEST_BOARD = 16000;

/** @type {import("./screen.js").Screen} */
export function realDeck({ beneath, left }) {
  const task = new Task();
  const begin = () => {
    const [rule, board] = [rulesFor(beneath), hasServer ? pasted().value.trim() : ""];
    if (!board) return journey.open(newDeck(rule).written);
    const read = async () => {
      const { game, cards, pile } = await routes.readDeck({ board, game: rule.game });
      if (!left.aborted) journey.open(newDeck({ ...rule, game }, { cards, pile }).written);
    };
    task.run(read, { malformed: "deck.unread" });
  };
  return () => {
    const [{ game, strict }, last] = [rulesFor(beneath), storage.read(LAST_DECK)];
    const board = { id: "board", rows: 4, maxlength: LONGEST_BOARD, spellcheck: "false" };
    const cause = task.refusal?.code === "malformed" && task.refusal.message;
    return {
      title: t("deck"),
      content: [
        note(t("deck.about")),
        gameChooser(game),
        strictToggle(strict),
        hasServer &&
          field(
            t("deck.paste"),
            h("textarea", { ...board, autocapitalize: "off", placeholder: t("deck.example") }),
          ),
      ],
      footer: [
        fault(task.refusal && h("span", {}, task.outcome, " ", h("span", { lang: "en" }, cause))),
        buttons(
          last && button(t("deck.resume"), () => journey.open(last), "primary"),
          button(t("deck.begin"), task.isBusy ? null : begin, last ? "" : "primary"),
        ),
      ],
    };
  };
}

const pasted = () => /** @type {HTMLTextAreaElement} */ (byId("board"));
