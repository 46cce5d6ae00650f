import { hostActivities } from "./activities/host.js";
import { loadCatalogue } from "./backend/catalogue.js";
import { pause, watchConnection } from "./backend/http.js";
import { messages } from "./backend/routes.js";
import { followOtherTabs } from "./settings.js";
import { errorText, loadMessages } from "./text/i18n.js";
import { byId } from "./ui/dom.js";
import { guardGestures } from "./ui/gestures.js";
import { followSettings } from "./ui/looks.js";

/** @param {() => Promise<unknown>} load @param {(code: string) => unknown} [complain] */
async function persistently(load, complain) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      complain?.(/** @type {{code: string}} */ (error).code);
    }
    await pause();
  }
}

guardGestures();
followSettings();
followOtherTabs();
await persistently(() => loadMessages(messages));
await persistently(loadCatalogue, (code) => byId("offline").replaceChildren(errorText(code)));
hostActivities();
watchConnection();
