/** This tab's router. */
import { Router } from "./router.js";

export const router = new Router(window);

/** After the browser has become another player, nothing that the page holds is theirs. */
export const startAfresh = () => location.replace(location.pathname);
