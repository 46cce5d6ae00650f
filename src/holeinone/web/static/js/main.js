import { hostActivities } from "./activities/host.js";
import { catalogue } from "./backend/catalogue.js";
import { ignoreRefusal, pause } from "./backend/http.js";
import * as routes from "./backend/routes.js";
import { cleared, loadStorage } from "./device/storage.js";
import { startOutbox } from "./games/outbox.js";
import { startAfresh } from "./navigation/here.js";
import { followOtherTabs } from "./settings.js";
import { loadMessages } from "./text/i18n.js";
import { guardGestures } from "./ui/gestures.js";
import { followSettings } from "./ui/looks.js";

/** @template File @param {() => Promise<File>} load @returns {Promise<File>} */
async function persistently(load) {
  for (;;) {
    const file = await load().catch(ignoreRefusal);
    if (file) return file;
    await pause();
  }
}

guardGestures();
followSettings();
followOtherTabs();
cleared.listen(startAfresh);
Promise.all([
  loadStorage(),
  loadMessages((language) => persistently(() => routes.messages(language))),
  persistently(routes.catalogue).then((found) => Object.assign(catalogue, found)),
]).then(() => {
  startOutbox();
  hostActivities();
});
