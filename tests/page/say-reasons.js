// Reasons in the page's words: a JSON list in, and for each, what every language says of it.
import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { settings } from "../../src/holeinone/web/static/js/settings.js";
import { LANGUAGES, loadMessages } from "../../src/holeinone/web/static/js/text/i18n.js";
import {
  byPlace,
  inWords,
  nudgeParts,
  sentenceParts,
} from "../../src/holeinone/web/static/js/text/reasons.js";

const MESSAGES = new URL("../../src/holeinone/web/static/messages/", import.meta.url);
const cases = await json(process.stdin);
const said = {};
for (const code of Object.keys(LANGUAGES)) {
  await loadMessages(code, () => readFile(new URL(`${code}.json`, MESSAGES)).then(JSON.parse));
  settings.language = code;
  said[code] = cases.map(({ reason, game, tableau }) => ({
    bySuit: inWords(sentenceParts(reason)),
    byPlace: inWords(sentenceParts(reason), byPlace(game, tableau)),
    nudge: inWords(nudgeParts(reason) ?? []),
  }));
}
console.log(JSON.stringify(said));
