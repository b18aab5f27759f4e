// Whose go it is, and what can be done about it: a person's legal actions, or the controls for watching bots.

import { closeDialog, iconButton, openQuestion, picture, tick } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { app, redraw, setting } from "../shared/state.js";
import { choices, choose, say } from "../shared/words.js";
import { actionButton } from "./game-address.js";
import { tracks } from "./game-fleets.js";
import { price } from "./game-marks.js";
import { ask, game, isWatched, order, orders, players, playing, rewind, seat, setPace, undo } from "./game-state.js";

/** @typedef {import("../messages").Orders} Orders */
/** @typedef {import("../messages").Position} Position */
/** @typedef {import("../messages").Setup} Setup */

const REPEATS = { "data-repeats": true };
/** @type {Record<string, string>} */
const STEERING_KEYS = { ArrowLeft: "port", ArrowUp: "ahead", ArrowRight: "starboard" };

/** @param {string[]} plays */
const play = (plays) => order("play", { plays });

/** @param {import("../messages").Offer} offer */
export const takeOffer = ({ plays, keep }) => order("play", { plays, keep, confirmed: game.answer?.kind === "hint" });

const takeBack = () =>
  order("rewind", () => {
    const keep = playing()?.orders?.take_back;
    return typeof keep === "number" && { keep };
  });

const oneAction = () => {
  setPace({ isPaused: true });
  return ask("advance");
};

/** @param {import("../messages").Answer} answer */
function askAboutCollision({ text, offers: [{ label, plays }] }) {
  const collide = () => {
    closeDialog();
    order("play", { plays, confirmed: true });
  };
  game.answer = null;
  openQuestion("collision-dialog", say("game-collision"), text, [
    actionButton(label, collide, { id: "collide" }),
    actionButton(say("game-no-collision"), closeDialog, { id: "no-collision", class: "main" }),
  ]);
}

/** @param {KeyboardEvent} event */
export function onOrdersKey(event) {
  const [{ key }, panel, mine] = [event, document.getElementById("orders"), orders()];
  const target = /** @type {Element} */ (event.target);
  const offer = game.answer?.kind !== "refusal" && game.answer?.offers[game.offer];
  const isAimedHere = target === document.body || panel?.contains(target);
  if (!isAimedHere || app.dialog || game.choosing || !playing() || event.ctrlKey || event.metaKey || event.altKey)
    return;
  if (isWatched() && key === "ArrowLeft") undo();
  else if (isWatched() && key === "ArrowRight") oneAction();
  else if (!mine?.steps.length) return;
  else if (key in STEERING_KEYS) play([STEERING_KEYS[key]]);
  else if (key === "ArrowDown" || key === "Backspace") takeBack();
  else if (key === "Enter" && !target.matches("button")) offer ? takeOffer(offer) : play(["stop"]);
  else return;
  event.preventDefault();
  panel?.focus({ preventScroll: true });
}

/**
 * The top of the active ship's card.
 * @param {Setup} setup
 * @param {Position} position
 */
function activeShip(setup, position) {
  const index = (position.active ?? 0) - 1;
  const [unit, now] = [setup.units[index], position.units[index]];
  const fleet = setup.fleets[unit.fleet];
  return h(
    "div",
    { id: "active", "data-unit": unit.number, css: { "--fleet": fleet.colour } },
    picture(setup.looks[unit.look]),
    h("h2", {}, unit.name, now.has_reload_marker && h("em", {}, picture(setup.reload_marker), say("game-reloading"))),
    h("p", { class: "particulars" }, `${fleet.name} · ${say(`game-${players()[unit.fleet]}`)}`),
    tracks(unit, now),
    h("p", { id: "why" }, position.why),
    h("p", { id: "sail" }, position.sail),
  );
}

/** @param {import("../messages").StepChoice} step */
const stepButton = ({ play: helm, manoeuvre, side, bearing, cost, is_legal, collides, told }) =>
  h(
    "button",
    {
      type: "button",
      key: helm,
      class: collides ? "collides" : null,
      "data-play": helm,
      "aria-disabled": !is_legal,
      onclick: () => play([helm]),
      ...REPEATS,
    },
    h(
      "span",
      { class: "row", css: { "--bearing": `${bearing}deg` } },
      icon("arrow"),
      h("svg", { class: "step-price", viewBox: "-11 -11 22 22", "aria-hidden": true }, price(cost, 10)),
    ),
    h("b", {}, manoeuvre),
    h("small", {}, side),
    h("span", { class: "spoken" }, `. ${told}`),
  );

/**
 * @param {import("../messages").Choice} choice
 */
function choiceButton({ label, detail, plays, is_legal }) {
  const last = plays.at(-1) ?? "";
  const kind = is_legal && /^(stop|fire|board)/.test(last) ? "main" : null;
  const props = { key: String(plays), "data-play": last, class: kind, "aria-disabled": !is_legal };
  return h(
    "button",
    { type: "button", onclick: () => play(plays), ...props },
    h("span", {}, label),
    detail && h("small", {}, detail),
  );
}

/** @param {Element} node */
const inSight = (node) => node.scrollIntoView({ block: "nearest" });

function answerBox() {
  const { answer } = game;
  if (answer?.kind === "collision") queueMicrotask(() => game.answer === answer && askAboutCollision(answer));
  if (!answer || answer.kind === "collision") return null;
  const offers = answer.offers.map((offer, index) => {
    if (answer.kind !== "hint" && orders()?.choices.some(({ plays }) => String(plays) === String(offer.plays)))
      return null;
    const show = setting(game, { offer: index });
    return actionButton(offer.label, () => takeOffer(offer), {
      class: "offer",
      "aria-current": game.offer === index,
      onfocus: show,
      onmouseenter: show,
    });
  });
  return h(
    "div",
    { id: "answer", key: JSON.stringify(answer), class: `is-${answer.kind}`, mounted: inSight },
    h("p", {}, answer.text),
    offers,
  );
}

export const undoButton = () =>
  actionButton(say("game-undo"), undo, {
    id: "undo",
    class: "link",
    icon: "undo",
    disabled: playing()?.undo === null,
    ...REPEATS,
  });

/** @param {Orders} mine */
const personControls = (mine) => [
  mine.steps.length > 0 && h("div", { id: "steps" }, mine.steps.map(stepButton)),
  h(
    "div",
    { id: "choices" },
    mine.steps.length > 0 &&
      actionButton(say("game-take-back"), takeBack, {
        id: "take-back",
        "aria-disabled": mine.take_back === null,
        ...REPEATS,
      }),
    mine.choices.map(choiceButton),
  ),
  mine.recap && !game.answer && h("p", { id: "recap" }, mine.recap),
  answerBox() ?? h("p", { id: "prompt" }, !mine.steps.length && playing()?.doing, " ", mine.prompt),
  mine.coaching.map((line) => h("p", { class: "coaching", key: line }, line)),
  h(
    "div",
    { id: "help", class: "row" },
    actionButton(say("game-hint"), () => order("hint"), { id: "hint-button", class: "link", icon: "hint" }),
    undoButton(),
    mine.steps.length > 0 && h("small", { id: "steering-keys" }, say("game-steering-keys")),
  ),
];

const quickTick = () =>
  tick(
    say("game-quick"),
    Boolean(choices.quick_bots),
    (/** @type {boolean} */ on) => [choose({ quick_bots: on }), redraw()],
    { id: "quick" },
  );

/** While a bot plays against a person. */
const waitingControls = () => [
  h(
    "div",
    { class: "row", key: "waiting" },
    game.isPaused
      ? actionButton(say("game-go-on"), () => setPace({ isPaused: false }), {
          id: "go-on",
          class: "main",
          icon: "play",
        })
      : actionButton(say("game-hurry"), () => setPace({ isPaused: false, isHurried: true }), {
          id: "hurry",
          icon: "to-end",
        }),
    undoButton(),
    quickTick(),
  ),
  answerBox(),
];

/** Back, play or pause, and forward. */
export function watchControls() {
  const [isOver, isAtStart, { isPaused }] = [Boolean(playing()?.result), playing()?.undo === null, game];
  /** @type {(name: string, symbol: string, run: () => unknown, isOff: boolean) => object} */
  const control = (name, symbol, run, isOff) =>
    iconButton(symbol, say(`game-${name}`), () => isOff || run(), { id: name, "aria-disabled": isOff, ...REPEATS });
  const stopped = isPaused || isOver;
  return h(
    "div",
    { id: "watching", class: "row" },
    control("to-start", "to-start", () => rewind(() => 0), isAtStart),
    control("back", "back", undo, isAtStart),
    actionButton(say(stopped ? "game-run" : "game-pause"), () => setPace({ isPaused: !isPaused }), {
      id: "run",
      icon: stopped ? "play" : "pause",
      class: isOver ? null : "main",
      disabled: isOver,
    }),
    control("forward", "forward", oneAction, isOver),
    control("to-end", "to-end", () => setPace({ isPaused: false, isHurried: true }), isOver),
  );
}

/** @param {Setup} setup */
function takeOver({ fleets }) {
  const take = (/** @type {number} */ index) => seat(index, "person").then(() => setPace({ isPaused: false }));
  const buttons = fleets.map(({ name }, index) =>
    actionButton(say("game-take-over", { fleet: name }), () => take(index), { class: "link take-over" }),
  );
  return h("div", { class: "row", key: "take-over" }, buttons, quickTick());
}

/**
 * @param {Setup} setup
 * @param {Position} position
 */
export function ordersPanel(setup, position) {
  const mine = orders();
  const controls = mine ? personControls(mine) : isWatched() ? [watchControls(), takeOver(setup)] : waitingControls();
  return [activeShip(setup, position), controls];
}
