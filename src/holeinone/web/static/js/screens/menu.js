import { hasServer } from "../backend/http.js";
import { router } from "../navigation/current-router.js";
import { t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { MenuItem } from "./screen.js" */

/** @param {string} title @param {MenuItem[]} items */
const group = (title, items) =>
  items.length > 0 &&
  h(
    "div",
    { class: "menu" },
    h("h3", {}, title),
    ...items.map(([name, key, onclick]) =>
      h("button", { type: "button", "data-key": key, onclick }, icon(name), h("span", {}, t(key))),
    ),
  );

/** @param {MenuItem[0]} picture @param {string} name @returns {MenuItem} */
const sheet = (picture, name, key = name) => [picture, key, () => router.openSheet(name)];

/** An item that opens nothing is about the table, so the menu gets out of its way. @param {MenuItem} item @returns {MenuItem} */
const closing = ([picture, key, act]) => [
  picture,
  key,
  () => {
    act();
    if (router.place.sheet?.sheet === "menu") router.closeSheet();
  },
];

/** @type {import("./screen.js").Screen} */
export const menu =
  ({ beneath }) =>
  () => {
    const groups = [
      group(t("menu.game"), beneath.menu().map(closing)),
      group(t("menu.play"), [
        sheet("daily", "daily"),
        sheet("round", "rounds", "round"),
        ...(hasServer ? [sheet("result", "competitions")] : []),
        sheet("training", "training"),
        sheet("lessons", "lessons"),
        sheet("ace", "aces"),
        sheet("deck", "deck"),
        ["outlook", "plan.stuck", () => router.openSheet("deck", { plan: "1" })],
      ]),
      group(t("menu.you"), [
        sheet("history", "history"),
        sheet("statistics", "statistics"),
        sheet("progress", "progress"),
        sheet("data", "data"),
        sheet("settings", "settings"),
        sheet("rules", "rules"),
      ]),
    ];
    return { title: t("menu"), content: [h("div", { class: "menus" }, ...groups)] };
  };
