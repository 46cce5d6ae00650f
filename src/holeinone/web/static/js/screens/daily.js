/** The daily deal: a day, the calendar, a result to share, and the club's leaderboard. */
import { hosting } from "../backend/http.js";
import { gameSummary } from "../games/game-actions.js";
import { record } from "../games/record-store.js";
import { awaitNews } from "../games/sync.js";
import { dailyAddress } from "../navigation/addresses.js";
import { router } from "../navigation/current-router.js";
import { calendar } from "../record/calendar.js";
import { dayName, dayOf, isDay } from "../text/formats.js";
import { capitalised, t } from "../text/i18n.js";
import { dotted, resultName, whyAssisted } from "../text/naming.js";
import { h } from "../ui/dom.js";
import { button, buttons, iconButton, note, stack } from "../ui/widgets.js";
import { leaderboard } from "./leaderboard.js";
import { chosen, gameChooser, rulesFor } from "./screen.js";

/** @import { Calendar, Day } from "../record/calendar.js" */
/** @typedef {Calendar["days"]} Days */

const A_MONDAY = 5; // of January 2026
const MARKS = { won: "✓", lost: "✕", abandoned: "✕", playing: "…" };

/** @type {import("./screen.js").Screen} */
export function daily({ beneath, left }) {
  const board = leaderboard(left);
  awaitNews();

  /** @param {string} game @param {string} day @param {Day | undefined} played */
  function headline(game, day, played) {
    const play = () => router.play(dailyAddress(game, day));
    const isOver = played && played.result.outcome !== "playing";
    const isLate = played ? !played.on_the_day : day < dayOf();
    const score = played ? dayResult(played) : "";
    const whole = played && gameSummary(played.id);
    return [
      h("h3", {}, capitalised(dayName(day, { weekday: "long", day: "numeric", month: "long" }))),
      isOver && h("p", {}, score),
      isLate && note(t("daily.late")),
      whole?.result.assisted && note(whyAssisted(whole)),
      buttons(
        Boolean(whole?.result.strokes) &&
          button(
            t("daily.result"),
            () => router.coverSheet("result", { id: String(played?.id) }),
            "primary",
          ),
        button(
          t(isOver ? "daily.open" : played ? "daily.resume" : "daily.play"),
          play,
          isOver ? "" : "primary",
        ),
      ),
    ];
  }

  return () => {
    const [{ game }, today] = [rulesFor(beneath), dayOf()];
    const { day: wanted = "", month = "" } = chosen();
    const day = isDay(wanted) && wanted <= today ? wanted : today;
    const shown = isDay(`${month}-01`) ? month : day.slice(0, 7);
    const { days, streak } = calendar(record().summaries(), game, today);
    const content = [
      gameChooser(game),
      ...headline(game, day, days[day]),
      h("p", {}, streak ? t("daily.streak", { count: streak }) : t("daily.noStreak")),
      ...(hosting.shared ? board(game, day) : []),
      monthGrid(shown, day, days),
    ];
    return { title: t("daily"), content };
  };
}

/** @param {Day} day */
const dayResult = ({ result, par, on_the_day }) =>
  dotted(resultName(result, par), !on_the_day && t("late"));

/** @param {string} month as YYYY-MM @param {string} picked @param {Days} days */
function monthGrid(month, picked, days) {
  const first = new Date(`${month}-01T12:00`);
  const date = (months = 0, day = 1) =>
    new Date(first.getFullYear(), first.getMonth() + months, day, 12);
  const turn = (/** @type {number} */ months) => () =>
    router.amendSheet({ month: dayOf(date(months)).slice(0, 7) });
  const weekday = (/** @type {number} */ at) =>
    dayName(dayOf(new Date(2026, 0, A_MONDAY + at)), { weekday: "narrow" });
  const name = capitalised(dayName(dayOf(first), { month: "long", year: "numeric" }));
  const dates = Array.from({ length: date(1, 0).getDate() }, (_, at) => dayOf(date(0, at + 1)));
  return stack(
    h(
      "div",
      { class: "month" },
      iconButton("back", t("daily.earlier"), turn(-1)),
      h("h3", { "aria-live": "polite" }, name),
      iconButton("forward", t("daily.later"), turn(1)),
    ),
    h(
      "div",
      { class: "calendar" },
      ...Array.from({ length: 7 }, (_, at) => h("span", { "aria-hidden": "true" }, weekday(at))),
      ...Array.from({ length: (first.getDay() + 6) % 7 }, () => h("span")),
      ...dates.map((day) => dayButton(day, day === picked, days[day])),
    ),
    dates.some((day) => days[day]?.on_the_day === false) && note(t("daily.late.legend")),
  );
}

/** It shows the day, and deals nothing. @param {string} day @param {boolean} isPicked @param {Day | undefined} played */
function dayButton(day, isPicked, played) {
  const outcome = played?.result.outcome;
  const look = () => {
    router.amendSheet({ day });
    document.querySelector("dialog")?.scrollTo(0, 0);
  };
  const attributes = {
    type: "button",
    class: played?.on_the_day === false && "late",
    disabled: day > dayOf() && !played,
    "data-key": day,
    "data-day": day,
    "data-outcome": outcome,
    "aria-current": day === dayOf() && "date",
    "aria-label": played ? `${dayName(day)}: ${dayResult(played)}` : dayName(day),
    "aria-pressed": String(isPicked),
    onclick: look,
  };
  return h(
    "button",
    attributes,
    String(Number(day.slice(8))),
    outcome && h("small", {}, MARKS[outcome]),
  );
}
