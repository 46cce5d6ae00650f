import { persistence } from "../device/storage.js";
import { unsavedGames } from "../games/own-data.js";
import { t } from "../text/i18n.js";

const MUCH_TO_LOSE = 20;

/** Empty unless many games have no copy, and the browser has not promised to keep them. */
export function reminder() {
  const count = persistence() === "granted" ? 0 : unsavedGames();
  return count >= MUCH_TO_LOSE ? t("data.reminder", { count }) : "";
}
