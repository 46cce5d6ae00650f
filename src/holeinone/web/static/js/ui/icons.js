import { svg } from "./dom.js";

const OUTLINES = {
  new: "M8 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM13 9v6M10 12h6M3 7v11",
  restart: "M5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9M4.5 4.5V9H9",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  rules:
    "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.4 9.4c.3-3 5.2-3 5.2 0 0 2-2.6 2-2.6 4M12 16.7v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  down: "M6 9l6 6 6-6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.6 10.8c.5.5.6 1 .6 1.7h6c0-.7.1-1.2.6-1.7A6 6 0 0 0 12 3z",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  round: "M8 20V3l10 4-10 4M4 20h10",
  ace: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  lessons:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13",
  outlook:
    "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  analysis: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.3 15.3 20.5 20.5",
  statistics: "M5 20v-8M12 20V4M19 20V9",
  history: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3.5 2",
  data: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5c1-7 14-7 15 0",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  result:
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 4.8M17 6h3c0 3-1 4.5-3.3 4.8M12 14v4M8 20h8",
  waiting: "M7 3h10M7 21h10M8 3c0 6 8 6 8 18M16 3c0 6-8 6-8 18",
  resign: "M6 21V4h12l-3 4 3 4H6",
  cloud: "M7 18.5a4.5 4.5 0 0 1-.6-9A6 6 0 0 1 18 10.5a4 4 0 0 1-.5 8zM9.5 13.5l2 2 3.5-4",
  device:
    "M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 8 3zM9.5 12l2 2 3-4",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  deck: "M9 4h9a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H9zM9 4 3.5 6l3 13L9 19M14.5 8.5 17 11.5l-2.5 3-2.5-3z",
  correct: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  training: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 17a5 5 0 1 0 0-10 5 5 0 0 0 0 10zM12 12v.1",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4.5a2.6 2.6 0 1 1 0 4V21H4v-4.5a2.6 2.6 0 1 0 0-4z",
  progress: "M3.5 17.5 9.5 11l4 4 7-8M15.5 7h5v5",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: OUTLINES[name] }),
  );
