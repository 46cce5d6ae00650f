import { router } from "../navigation/current-router.js";
import { change, settings } from "../settings.js";
import { hasMessage, LANGUAGES, language, t } from "../text/i18n.js";
import { h } from "../ui/dom.js";
import { button, buttons, radios, toggle } from "../ui/widgets.js";

const SWITCHES = /** @type {const} */ ([
  "markPlayable",
  "countUnseen",
  "meter",
  "tutor",
  "customary",
  "timer",
  "fourColours",
  "leftHanded",
  "singleRow",
  "motion",
  "sound",
  "shortcuts",
]);

const LOOKS = {
  felt: ["green", "blue", "wine", "black"],
  back: ["navy", "red", "heather", "black"],
};

/** @param {"felt" | "back"} name */
function swatches(name) {
  const options = LOOKS[name].map((value) => ({
    value,
    label: t(`colour.${value}`),
    picture: h("span", { class: `swatch ${name}`, [`data-${name}`]: value }),
  }));
  const choose = (/** @type {string} */ value) => change({ [name]: value });
  return radios(name, t(`setting.${name}`), options, settings[name], choose);
}

/** @param {string} name */
const detail = (name) => (hasMessage(`setting.${name}.brief`) ? t(`setting.${name}.brief`) : "");

/** @type {import("./screen.js").Screen} */
export const settingsScreen = () => () => {
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const themes = ["auto", "light", "dark"].map((value) => ({ value, label: t(`theme.${value}`) }));
  const switches = SWITCHES.map((name) =>
    toggle(
      name,
      t(`setting.${name}`),
      settings[name],
      (on) => change({ [name]: on }),
      detail(name),
    ),
  );
  const content = [
    radios("language", t("setting.language"), languages, language(), (language) =>
      change({ language }),
    ),
    radios("theme", t("setting.theme"), themes, settings.theme, (theme) => change({ theme })),
    swatches("felt"),
    swatches("back"),
    h("div", {}, ...switches),
    buttons(button(t("keys"), () => router.coverSheet("keys"))),
  ];
  return { title: t("settings"), content };
};
