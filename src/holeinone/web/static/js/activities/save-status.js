/** The quiet mark that tells where the player's games are, and the warning when that is not enough. */
import { hasServer, hosting, isConnected } from "../backend/http.js";
import { isPageKept } from "../device/offline-page.js";
import { record } from "../games/record-store.js";
import { failure, refusedItems, savedIn } from "../games/sync.js";
import { errorText, t } from "../text/i18n.js";
import { iconButton } from "../ui/widgets.js";

const ICONS = /** @type {const} */ ({
  server: "cloud",
  device: "device",
  nowhere: "warning",
  unread: "warning",
});

function label() {
  const place = savedIn();
  return t(place === "server" && hosting.shared ? "saved.club" : `saved.${place}`);
}

/** One quiet line, for as long as it holds. */
export const outage = () =>
  hasServer && !isConnected() && t(hosting.shared ? "outage.club" : "outage.server");

/** What cannot be kept just now, or nothing. */
export function warning() {
  const [, refusal] = [...refusedItems].find(([id]) => record().item(id)?.kind === "attempt") ?? [];
  if (savedIn() === "unread") return t("saved.stillReading");
  if (savedIn() === "nowhere" && (!hasServer || failure)) return t("saved.noStorage");
  if (refusal) return `${t("saved.refused")} ${errorText(refusal)}`;
  if (failure && !["offline", "busy", "too-fast"].includes(failure))
    return `${t("saved.refused")} ${errorText(failure)}`;
  return isConnected() || isPageKept() ? "" : t("saved.noPage");
}

function explanation() {
  const place = savedIn();
  if (warning()) return `${label()}. ${warning()}`;
  const next = hasServer ? (isConnected() ? "saved.onItsWay" : "saved.waits") : "saved.onlyHere";
  return [`${label()}.`, place !== "server" && t(next), !isPageKept() && t("saved.needsHost")]
    .filter(Boolean)
    .join(" ");
}

/** @param {import("./activity.js").Activity} activity */
export function savedMark(activity) {
  const mark = iconButton(ICONS[savedIn()], label(), () => activity.say(() => [explanation()]));
  mark.id = "saved";
  mark.dataset.saved = savedIn();
  return mark;
}
