// The game page: its bar, the choice of players, the briefing and the end.

import { languageMenu } from "../home/home.js";
import { openPrint } from "../jobs/print.js";
import { openRulesPages } from "../rules/house-pages.js";
import { banner, closeDialog, iconButton, note, openDialog, openQuestion } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { addressOf, app, redraw } from "../shared/state.js";
import { boot, say } from "../shared/words.js";
import { actionButton, goToGame } from "./game-address.js";
import { fleetsPanel, passage, seatRow } from "./game-fleets.js";
import { logPanel } from "./game-log.js";
import { gameStage } from "./game-map.js";
import { onOrdersKey, ordersPanel, undoButton, watchControls } from "./game-orders.js";
import { ask, carryOn, game, isBusy, isWatched, players, playing, position, startGame } from "./game-state.js";

/** @typedef {import("../messages").Setup} Setup */

const onPhone = matchMedia("(max-width: 700px)");
onPhone.addEventListener("change", redraw);
addEventListener("keydown", onOrdersKey);

const addressField = (/** @type {string} */ key) => new URLSearchParams(game.address ?? "").get(key);
const print = () => openPrint(game.page?.title, () => game.page?.subject);

/** @param {string[] | null} chosen The players to choose from; or null, to go back to the game. */
function choosePlayers(chosen) {
  game.choosing = chosen;
  carryOn();
}

/** @param {Setup} setup */
const ownRules = ({ house_rules, not_enforced }) =>
  (house_rules || not_enforced.length > 0) &&
  h(
    "div",
    { class: "own-rules", role: "note" },
    house_rules && h("p", {}, house_rules),
    not_enforced.length > 0 && [h("b", {}, say("game-not-enforced")), not_enforced.map((text) => h("p", {}, text))],
  );

/** @param {Setup} setup */
const briefing = (setup) =>
  h(
    "div",
    { class: "briefing" },
    setup.story.map((text) => h("p", { class: "story" }, text)),
    passage(setup.extensions),
  );

/** A button that shows the playtest's own game again, once it has become another. It asks before it ends a person's. */
function fromStartButton() {
  if (!["bots", "seed", "game"].some(addressField) || playing()?.is_counted) return null;
  const label = say("game-from-start", { game: addressField("game") ?? 1 });
  const watch = () => {
    closeDialog();
    startGame(null);
  };
  const askFirst = () =>
    openQuestion("replace-dialog", label, say("game-replaces"), [
      actionButton(say("game-start-watching"), watch, { id: "replace-game" }),
      actionButton(say("game-resume"), closeDialog, { class: "main" }),
    ]);
  return actionButton(label, isWatched() || playing()?.result !== null ? watch : askFirst, {
    id: "from-start",
    class: "link",
  });
}

/**
 * @param {Setup} setup
 * @param {string[]} chosen
 */
function whoPlays(setup, chosen) {
  const inProgress = playing()?.result === null;
  return [
    game.page?.view?.is_outdated && h("p", { id: "outdated", class: "refusal", role: "alert" }, say("game-outdated")),
    h("h2", {}, say("game-who")),
    setup.fleets.map(seatRow),
    h(
      "div",
      { class: "row" },
      actionButton(say(chosen.includes("person") ? "game-start" : "game-start-watching"), () => startGame(chosen), {
        id: "start-game",
        class: "main",
        icon: "play",
      }),
      playing() && actionButton(say("game-resume"), () => choosePlayers(null), { id: "resume", class: "link" }),
    ),
    note(say(inProgress ? "game-replaces" : "game-bots-note")),
  ];
}

/** In a lesson of the library, a button for the one after it. */
function nextLesson() {
  /** @type {{ name: string, is_lesson: boolean }[]} */
  const library = boot.library;
  const next = library.find(
    ({ is_lesson }, index) => is_lesson && index > 0 && library[index - 1].name === game.page?.subject.shipped,
  );
  return (
    next &&
    actionButton(say("game-next-lesson"), () => goToGame({ shipped: next.name }), { id: "next-lesson", class: "main" })
  );
}

/** @param {import("../messages").Result} result */
const theEnd = ({ headline, why, other_side }) => [
  h("div", { id: "result" }, h("h2", {}, headline), h("p", {}, why)),
  h(
    "div",
    { class: "row", key: "after" },
    nextLesson(),
    actionButton(say("game-again"), () => startGame(players()), { id: "again", class: nextLesson() ? null : "main" }),
    other_side && actionButton(say("game-other-side"), () => startGame(other_side), { id: "other-side" }),
    actionButton(say("print"), print, { id: "print-after", icon: "print" }),
    !isWatched() && undoButton(),
  ),
  isWatched() && watchControls(),
];

/** @param {Setup} setup */
const tools = (setup) =>
  h(
    "div",
    { id: "game-tools", class: "row" },
    actionButton(
      say("game-briefing"),
      () => openDialog("briefing-dialog", game.page?.title, () => [briefing(setup), ownRules(setup)]),
      { id: "show-briefing", class: "link" },
    ),
    actionButton(say("rules"), () => openRulesPages(() => game.page?.subject), { id: "show-rules", class: "link" }),
    playing() && [
      actionButton(say("game-new"), () => choosePlayers(players()), { id: "new-game", class: "link" }),
      iconButton("download", say("game-download"), () => ask("download"), { id: "download" }),
    ],
    languageMenu(),
    actionButton(say("print"), print, { id: "print", icon: "print" }),
  );

/** @param {Setup | null} setup */
function bar(setup) {
  const [name, event] = [addressField("play") ?? "", addressField("from")];
  const file = game.page ? game.page.subject.file : /\.ya?ml$/i.test(name) && name;
  const isEvent = addressField("table") || game.page?.tables.length;
  const back = say(file ? (isEvent ? "back-to-event" : "game-to-scenario") : "go-home");
  const href = addressOf(file) + (file && event ? `&from=${encodeURIComponent(event)}` : "");
  return h(
    "header",
    { class: "bar" },
    h("a", { id: "go-home", href, "aria-label": back }, icon("back"), h("span", {}, back)),
    h(
      "div",
      { class: "name" },
      h("h1", {}, game.page?.title ?? "Bâbord toute\u00a0!"),
      h("p", { id: "counted" }, playing()?.caption),
    ),
    setup ? !onPhone.matches && tools(setup) : languageMenu(),
  );
}

/**
 * @param {Setup} setup
 * @param {import("../messages").Position} now
 */
function table(setup, now) {
  const [{ choosing }, result] = [game, !game.frame && playing()?.result];
  const panel = choosing ? whoPlays(setup, choosing) : result ? theEnd(result) : ordersPanel(setup, now);
  return h(
    "main",
    { id: "game", "data-busy": String(isBusy()) },
    gameStage(setup, now),
    h(
      "div",
      { id: "game-side" },
      h("section", { id: "orders", tabindex: -1, "aria-label": say("game-orders") }, panel, fromStartButton()),
      onPhone.matches && tools(setup),
      h(
        "div",
        { id: "story", tabindex: 0, role: "group", "aria-label": say(choosing ? "game-briefing" : "game-log") },
        ownRules(setup),
        choosing ? briefing(setup) : logPanel(setup),
      ),
      fleetsPanel(setup, now),
    ),
  );
}

/** @param {import("../messages").GamePage} page */
const tableChoice = ({ subject, tables }) =>
  h(
    "main",
    { id: "which-table" },
    h("h2", {}, say("game-which-table")),
    tables.map(([table, label]) => actionButton(label, () => goToGame({ ...subject, table }), { icon: "play" })),
  );

export function gamePage() {
  const [{ page, problem }, now] = [game, position()];
  const setup = now && game.setup;
  const waiting = () =>
    h(
      "main",
      { class: "loading" },
      h("p", { role: problem ? "alert" : "status", key: problem }, problem || say("starting")),
    );
  return h(
    "div",
    { id: "file-page", key: `game ${game.address}` },
    bar(setup),
    !game.isKept && banner("not-kept", say("game-not-kept")),
    h(
      "div",
      { class: "body", inert: app.unreachable },
      setup ? table(setup, now) : page ? tableChoice(page) : waiting(),
    ),
    h("p", { id: "said", "aria-live": "polite", "aria-atomic": true }, game.said),
  );
}
