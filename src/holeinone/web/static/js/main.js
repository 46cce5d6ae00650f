import { hostActivities } from "./activities/switcher.js";
import { pause } from "./backend/http.js";
import * as routes from "./backend/routes.js";
import { storageLoading } from "./device/open-storage-early.js";
import { cleared } from "./device/storage.js";
import { startRecord } from "./games/record-store.js";
import { startSync } from "./games/sync.js";
import { startAfresh } from "./navigation/current-router.js";
import { ignoreRefusal } from "./refusal.js";
import { catalogue } from "./rules/catalogue.js";
import { followOtherTabs, settingsChanged } from "./settings.js";
import { LANGUAGES, language, loadMessages } from "./text/i18n.js";
import { followSettings } from "./ui/appearance.js";
import { guardGestures } from "./ui/press-guard.js";

const OTHER_LANGUAGE_DELAY_MS = 2000;

/** @template File @param {() => Promise<File>} load @returns {Promise<File>} */
async function persistently(load) {
  for (;;) {
    const file = await load().catch(ignoreRefusal);
    if (file) return file;
    await pause();
  }
}

/** @param {string} code */
const loadLanguage = (code) => loadMessages(code, () => persistently(() => routes.messages(code)));

/** The first move does not wait for these, but the switch works once the server is away. */
async function loadEveryLanguage() {
  const shown = language();
  await Promise.all(Object.keys(LANGUAGES).map(loadLanguage));
  if (language() !== shown) settingsChanged.send();
}

guardGestures();
followSettings();
followOtherTabs();
cleared.listen(startAfresh);
Promise.all([
  storageLoading,
  loadLanguage(language()),
  persistently(routes.catalogue).then((found) => Object.assign(catalogue, found)),
]).then(async () => {
  await startRecord();
  startSync();
  hostActivities();
  settingsChanged.listen(loadEveryLanguage);
  setTimeout(loadEveryLanguage, OTHER_LANGUAGE_DELAY_MS);
});
