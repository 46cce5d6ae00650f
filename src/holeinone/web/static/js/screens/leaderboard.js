/** A club's leaderboard for a day, and the nickname that puts a player on it. */
import { isConnected } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { number } from "../text/formats.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { entry, grid, note } from "../ui/widgets.js";
import { Fetched, Task } from "./screen.js";

/** @param {AbortSignal} left */
export function leaderboard(left) {
  const board = new Fetched(left, (/** @type {string} */ game, /** @type {string} */ day) =>
    Promise.all([routes.leaderboard(game, day), routes.standing({ game, day })]),
  );
  const nickname = nicknameEntry(left, () => board.again());
  return (/** @type {string} */ game, /** @type {string} */ day) => [
    h("h3", {}, t("board")),
    board.show([game, day], ([entries, { absence }]) => {
      const rows = entries.map(({ place, nickname, strokes, is_you }) => [
        number(place),
        h(is_you ? "b" : "span", {}, h("bdi", {}, nickname), is_you && ` ${t("board.you")}`),
        number(strokes),
      ]);
      const head = [t("board.place"), t("data.nickname"), t("score.strokes")];
      return [
        rows.length ? grid(head, rows) : note(t("board.empty")),
        absence && h("p", { "data-absence": absence }, t(`absence.${absence}`)),
      ];
    }),
    isConnected() && nickname(),
    note(t("board.trust")),
  ];
}

/** @param {AbortSignal} left @param {() => unknown} [changed] */
export function nicknameEntry(left, changed) {
  const [player, task] = [new Fetched(left, routes.player), new Task()];
  const save = (/** @type {HTMLInputElement} */ { value }) =>
    task.run(async () => {
      const { nickname } = await routes.chooseNickname(value);
      changed?.();
      return () => t(nickname ? "data.nickname.saved" : "data.nickname.removed");
    });
  return () =>
    player.show([], ({ nickname: value }) => {
      const input = h("input", { name: "nickname", value, dir: "auto", autocomplete: "nickname" });
      return [entry(t("data.nickname.label"), input, t("data.save"), save, task.outcome)];
    });
}
