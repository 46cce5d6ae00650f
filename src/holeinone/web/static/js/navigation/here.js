/** This tab's journey. */
import { Journey } from "./journey.js";

export const journey = new Journey(window);

/** After the browser has become another player, nothing that the page holds is theirs. */
export const startAfresh = () => location.replace(location.pathname);
