/** The page also names this as a script of its own, so a long record is read while the other modules arrive. */
import { loadStorage } from "./storage.js";

export const storageLoading = loadStorage();
