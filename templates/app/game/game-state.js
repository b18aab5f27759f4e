// The game that is open: its messages to the core, which holds all the rules, and the pace at which replies are shown.

import { settled } from "../editing/file.js";
import { chartShown, receiveChart } from "../scenario/scenario-chart.js";
import { table } from "../scenario/scenario-state.js";
import { app, busyWith, redraw, request, setNotice } from "../shared/state.js";
import { offerFile } from "../shared/transfer.js";
import { home } from "../shared/transport.js";
import { choices, recall, remember, say } from "../shared/words.js";

/** @typedef {import("../messages").GamePage} GamePage */
/** @typedef {import("../messages").GameView} GameView */
/** @typedef {import("../messages").Position} Position */
/** @typedef {Record<string, unknown>} Details */

/** @type {Record<string, number>} How long each kind of frame stays, in milliseconds. */
const PAUSES = { step: 450, roll: 900, damage: 1500, "own-step": 130, between: 650 };
const QUICK = 0.3;

/** @param {string | null} address */
const opened = (address) => ({
  address,
  page: /** @type {GamePage | null} */ (null),
  setup: /** @type {import("../messages").Setup | null} */ (null),
  log: /** @type {import("../messages").LogEntry[]} */ ([]),
  /** What is shown on the way to the view's position. */
  frame: /** @type {Position | null} */ (null),
  answer: /** @type {import("../messages").Answer | null} */ (null),
  /** Which of the answer's offers is on the map. */
  offer: 0,
  /** Why there is no game at this address. */
  problem: "",
  /** The players of a new game, while they are being chosen. */
  choosing: /** @type {string[] | null} */ (null),
  /** What a screen reader is to say. */
  said: "",
  isPaused: false,
  isHurried: false,
  isKept: true,
  showsWholeLog: false,
  needsZoom: false,
});

export let game = opened(null);
let queue = Promise.resolve();
let queued = 0;
let nextAction = 0; // its timer
let endFrame = () => {};

export const playing = () => game.page?.view?.game ?? null;
export const position = () => game.frame ?? playing()?.position ?? game.page?.view?.start ?? null;
export const players = () => game.page?.view?.players ?? [];
export const isWatched = () => !players().includes("person");
/** What a person may do now, if anything. */
export const orders = () => (!game.frame && !game.choosing && playing()?.orders) || null;
const needsNoPerson = () => playing()?.orders === null && playing()?.result === null;
const runs = () => needsNoPerson() && !game.isPaused && !game.choosing;
/** Whether the page will change with nobody doing anything. */
export const isBusy = () => queued > 0 || runs();

/** @param {string | null} address Null leaves the game. */
export function openGame(address) {
  if (address === game.address) return;
  game = opened(address);
  Object.assign(table, { zoom: 1, cursor: [1, 1] });
  endFrame();
  if (!address) return;
  // A reload keeps the history's state, and so the place in a watched game. A link to one shows it from its start.
  const afresh = !history.state;
  history.replaceState({ opened: true }, "");
  ask("open", { afresh });
}

/** Follows another tab's moves, and changes to the scenario. The page is not marked busy meanwhile. */
export function lookAtGame() {
  const asking = game;
  const look = async () => {
    const page = asking === game && (await send(game.page ? "view" : "open", {}));
    if (!page || asking !== game || isShown(page)) return;
    await receive(page, "view");
    carryOn();
  };
  if (!queued) queue = queue.then(look).catch(() => {});
  return queue;
}

/** @param {GamePage | import("../messages").Refusal} page */
function isShown(page) {
  if ("refused" in page) return page.notice === game.problem;
  return JSON.stringify(page.view?.shown ?? page) === JSON.stringify(game.page?.view?.shown ?? game.page);
}

/**
 * Messages go one at a time, each once the last one's frames have been shown. One that waits cuts those short.
 * @param {string} action
 * @param {Details | (() => Details | false | null)} [details] A function is called in its turn, and may drop the message.
 */
export function ask(action, details = {}) {
  const asking = game;
  queued++;
  endFrame();
  const replied = queue.then(settled).then(() => {
    const asked = asking === game && (typeof details === "function" ? details() : details);
    return asked ? send(action, asked) : null;
  });
  queue = busyWith(() => replied).then(async (page) => {
    if (page === undefined) asking.isPaused = true; // it failed, and the bots must not try again without end
    if (page && asking === game) await receive(page, action).catch(reportError);
    queued--;
    carryOn();
  });
  return queue;
}

/**
 * @param {string} action
 * @param {Details} details
 * @returns {Promise<GamePage | import("../messages").Refusal>}
 */
async function send(action, details) {
  const [mine, view, key] = [game, game.page?.view, `game.${game.address}`];
  const stored = home === "disk" ? null : (recall(key) ?? view?.saved ?? null);
  const shown = { ...view?.shown, chart: chartShown().chart };
  const page = await request({ do: "game", address: mine.address, action, details, stored, shown });
  const saved = JSON.stringify(page.view?.saved ?? stored);
  // Only a change is written, since another tab may have played on meanwhile.
  if (home !== "disk" && saved !== JSON.stringify(stored)) {
    remember(key, page.view.saved);
    mine.isKept = JSON.stringify(recall(key)) === saved;
    if (!mine.isKept) remember(key, null); // an older one must not come back
  }
  return page;
}

/**
 * Shows a reply, frames first.
 * @param {GamePage | import("../messages").Refusal} page
 * @param {string} action
 */
async function receive(page, action) {
  const [mine, before] = [game, game.page?.view];
  if ("refused" in page) {
    Object.assign(game, { problem: page.notice, page: null });
    return;
  }
  const { view } = page;
  game.answer = null;
  for (const frame of view?.game?.frames ?? []) {
    if (queued > 1 || game.isHurried) break;
    game.frame = frame;
    redraw();
    await pause(frame.moment === "step" && action !== "advance" ? "own-step" : frame.moment);
    if (mine !== game) return;
  }
  Object.assign(game, { page, frame: null, problem: "", answer: view?.answer ?? null, offer: 0 });
  if (view) takeIn(view, action, before);
}

/**
 * @param {GameView} view
 * @param {string} action
 * @param {GameView | null | undefined} before
 */
function takeIn(view, action, before) {
  const [now, logged] = [view.game, game.log.length];
  if (view.setup) {
    game.setup = view.setup;
    receiveChart(view.setup.chart);
  }
  game.log = [...game.log.slice(0, now?.log_from ?? 0), ...(now?.log ?? [])];
  if (action === "start" || (now && !before?.game) || game.choosing?.length !== view.players.length)
    game.choosing = null;
  if (!now) game.choosing ??= view.players;
  if (now && (action === "start" || !before?.game)) game.needsZoom = true;
  if (!needsNoPerson()) game.isHurried = game.isPaused = false;
  // Otherwise two tabs would both play the bots, and a watcher would lose their place.
  else if (view.from_elsewhere || (action === "open" && isWatched() && game.log.length)) game.isPaused = true;
  if (view.notice || (view.from_elsewhere && now)) setNotice(view.notice || say("game-elsewhere"), null);
  const isNewGo = !needsNoPerson() && game.log.length !== logged;
  if (isNewGo) for (const panel of document.querySelectorAll("#game-side, #orders")) panel.scrollTo(0, 0);
  if (view.download) offerFile(view.download.text, view.download.name);
  const news = action === "open" ? [] : (now?.log.slice(-6).map(({ text }) => text) ?? []);
  const active = now?.orders && game.setup?.units[(now.position.active ?? 0) - 1].name;
  const next = now?.orders ? [now.doing || `${active}. ${now.position.why}`, now.position.sail, now.orders.prompt] : [];
  const told = [...news, ...next, ...(now?.orders?.coaching ?? []), now?.result?.headline, now?.result?.why];
  game.said = (view.answer ? [view.answer.text, view.answer.offers[0]?.label] : told).filter(Boolean).join(" ");
}

/** @param {string} moment */
const lengthOf = (moment) => PAUSES[moment] * (choices.quick_bots ? QUICK : 1);

/** @param {string} moment */
const pause = (moment) =>
  new Promise((resolve) => {
    endFrame = () => resolve(null);
    setTimeout(resolve, lengthOf(moment));
  });

/** Shows the page, and has the next action played if it needs no person. */
export function carryOn() {
  clearTimeout(nextAction);
  const mine = game;
  const advance = () => {
    if (mine !== game || !runs()) return;
    if (app.dialog || app.unreachable || queued) nextAction = setTimeout(advance, 100);
    else ask("advance", () => runs() && { hurried: game.isHurried });
  };
  nextAction = setTimeout(advance, game.isHurried ? 0 : lengthOf("between"));
  redraw();
  const lostFocus = document.activeElement === document.body;
  if (lostFocus) document.getElementById("orders")?.focus({ preventScroll: true });
}

/** @param {{ isPaused: boolean, isHurried?: boolean }} pace */
export function setPace({ isPaused, isHurried = false }) {
  Object.assign(game, { isPaused, isHurried });
  if (isHurried) endFrame();
  carryOn();
}

/**
 * Sends a person's message, unless the action that they saw has ended before its turn comes.
 * @param {string} action
 * @param {Details | (() => Details | false)} [details]
 */
export function order(action, details = {}) {
  const ended = game.log.length;
  const isCurrent = () => Boolean(playing()?.orders) && game.log.length === ended;
  return ask(action, () => isCurrent() && (typeof details === "function" ? details() : details));
}

/**
 * Goes back, and waits there.
 * @param {() => number | null | undefined} keep How many plays stay.
 */
export function rewind(keep) {
  return ask("rewind", () => {
    if (typeof keep() !== "number") return null;
    Object.assign(game, { isPaused: true, isHurried: false });
    return { keep: keep() };
  });
}

export const undo = () => rewind(() => playing()?.undo);

/** @param {string[] | null} chosen Null starts the game of a playtest that the address names. */
export function startGame(chosen) {
  Object.assign(game, { isPaused: false, isHurried: false });
  return ask("start", { chosen });
}

/**
 * @param {number} fleet
 * @param {string} player
 */
export const seat = (fleet, player) => ask("seat", () => ({ chosen: players().with(fleet, player) }));
