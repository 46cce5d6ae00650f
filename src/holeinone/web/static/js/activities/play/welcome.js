/** For a newcomer whose link leads to a game of their own, which no lesson may spoil. */
import { router } from "../../navigation/current-router.js";
import { change } from "../../settings.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button, buttons } from "../../ui/widgets.js";

/** @param {string} game @returns {import("../activity.js").Panel} */
export function welcomePanel(game) {
  const close = () => change({ welcomed: true });
  const teach = () => router.open({ guide: "1", welcome: game });
  const content = [
    h("p", { class: "caption" }, t("welcome.offer")),
    buttons(button(t("guide.start"), teach, "primary"), button(t("welcome.skip"), close)),
  ];
  return { name: "welcome", title: t("welcome.new"), content, close };
}
