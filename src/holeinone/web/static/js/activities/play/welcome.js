import { journey } from "../../navigation/here.js";
import { change } from "../../settings.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { button, buttons } from "../../ui/widgets.js";

/** @returns {import("../activity.js").Panel} */
export function welcomePanel() {
  const close = () => change({ welcomed: true });
  const startGuide = () => {
    close();
    journey.open({ guide: "1" });
  };
  const lines = [t("welcome.play"), t("welcome.draw"), t("welcome.goal")];
  const content = [
    h("ol", {}, ...lines.map((line) => h("li", {}, line))),
    buttons(button(t("welcome.done"), close, "primary"), button(t("guide.start"), startGuide)),
    // An iPhone's home-screen app has storage of its own, which starts empty.
    "standalone" in navigator &&
      Boolean(navigator.standalone) &&
      button(t("data.homeScreen.bring"), () => journey.openSheet("data"), "link"),
  ];
  return { name: "welcome", title: t("welcome"), content, close };
}
