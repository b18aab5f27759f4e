// The map during a game: the editor's chart, what is laid over it, and what a click or a key there does.

import { chart } from "../scenario/scenario-chart.js";
import { pointerListeners, pointOf, STEPS, stepped, zoomBy } from "../scenario/scenario-gestures.js";
import { hexagon, onHex, symbol, zoomButtons } from "../scenario/scenario-map.js";
import { hexAt, hexUnder, same } from "../scenario/scenario-state.js";
import { h } from "../shared/dom.js";
import { isSecondPress } from "../shared/double-press.js";
import { icon } from "../shared/icons.js";
import { redraw } from "../shared/state.js";
import { say } from "../shared/words.js";
import { openCard } from "./game-fleets.js";
import { counter, dice, piece, price, spot, table, trailLine } from "./game-marks.js";
import { takeOffer } from "./game-orders.js";
import { game, isWatched, order, orders, playing } from "./game-state.js";

/** @typedef {import("../messages").Position} Position */
/** @typedef {import("../messages").Setup} Setup */
/** @typedef {[number, number]} At */

// In pixels: a hex narrower than the first is too small to play on, or to watch, and is made as wide as the second.
const HEX_WIDTHS = { played: [30, 42], watched: [16, 26] };
/** @type {At | null} The hex whose click gave the answer that is shown. */
let pointedAt = null;

/**
 * @param {Position} position
 * @param {number[]} at
 */
const unitAt = (position, at) => position.units.findIndex((unit) => unit.state === "afloat" && same(unit.at, at));

/**
 * @param {Position} position
 * @param {At} at
 */
function pointAt(position, at) {
  const [offer, unit] = [game.answer?.kind !== "hint" && game.answer?.offers[game.offer], unitAt(position, at)];
  if (orders() && offer && same(at, pointedAt)) takeOffer(offer);
  else if (orders()) order("point", { column: at[0], row: at[1] });
  else if (playing() && !playing()?.result && !isWatched() && !game.choosing) {
    game.answer = { kind: "refusal", text: say("game-wait"), offers: [] };
    redraw();
  } else if (unit >= 0) openCard(unit + 1);
  pointedAt = at;
}

/**
 * Keeps what is happening in sight, on a map that is larger than its frame.
 * @param {Element} mark
 */
function follow(mark) {
  const map = /** @type {HTMLElement} */ (document.getElementById("map"));
  if (game.needsZoom) {
    const [least, wanted] = HEX_WIDTHS[isWatched() ? "watched" : "played"];
    const width = ((map.firstElementChild?.clientWidth ?? 0) * table.chart.hex) / table.chart.size[0];
    game.needsZoom = false;
    if (width < least) queueMicrotask(() => [zoomBy(wanted / width), follow(mark)]);
  }
  const [frame, box] = [map.getBoundingClientRect(), mark.getBoundingClientRect()];
  if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
  const middle = (/** @type {DOMRect} */ { x, y, width, height }) => [x + width / 2, y + height / 2];
  const [left, top] = middle(box).map((side, index) => side - middle(frame)[index]);
  map.scrollBy({ left, top, behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
}

/** @param {Position} position */
function inSight(position) {
  const ship = position.active && position.units[position.active - 1].at;
  const hinted = game.answer?.kind === "hint" ? (game.answer.offers[0].trail?.hexes.slice(-1) ?? []) : [];
  const ends = (game.frame?.shot?.hexes ?? (ship ? [ship, ...hinted] : [])).map(spot);
  if (!ends.length) return null;
  const [cx, cy] = [ends.map(({ x }) => x), ends.map(({ y }) => y)].map((all) => (all[0] + (all[1] ?? all[0])) / 2);
  return h("circle", {
    key: `${cx} ${cy} ${game.needsZoom}`,
    class: "in-sight",
    cx,
    cy,
    r: table.chart.hex * 1.9,
    mounted: follow,
  });
}

/**
 * @param {Setup} setup
 * @param {Position} position
 */
function overlay(setup, position) {
  const [mine, offer] = [orders(), game.answer?.offers[game.offer]];
  const [way, active] = [offer?.trail, (position.active ?? 0) - 1];
  const arc = offer?.trail ? offer.arc : position.arc;
  const [from, to] = position.shot?.hexes.map(spot) ?? [];
  const onclick = (/** @type {MouseEvent} */ event) => {
    const at = /** @type {At | null} */ (hexUnder(pointOf(event)));
    if (at && !isSecondPress()) pointAt(position, at);
  };
  const onpointermove = (/** @type {PointerEvent} */ event) => {
    const at = /** @type {At | null} */ (hexUnder(pointOf(event)));
    if (!at || same(at, table.cursor)) return;
    table.cursor = at;
    redraw();
  };
  const { ontouchmove, ontouchend } = pointerListeners;
  const label = (/** @type {At} */ at, /** @type {string} */ kind, /** @type {string} */ text, y = 17) =>
    onHex(at, { key: `${kind} ${at} ${text}`, class: kind }, h("text", { y }, text));
  return h(
    "svg",
    {
      id: "overlay",
      viewBox: `0 0 ${table.chart.size.join(" ")}`,
      "aria-hidden": true,
      css: { "--line": table.chart.hex / 40 },
      ...{ onclick, onpointermove, ontouchmove, ontouchend },
    },
    h(
      "g",
      {},
      mine?.reach.map((at) => hexagon(at, "reach")),
      arc.map(([at]) => hexagon(at, "arc")),
      position.goal.map((at) => [hexagon(at, "goal"), onHex(at, {}, symbol("goal", 0, -6, 16))]),
      mine?.steps.map(({ at, is_legal }) => is_legal && hexagon(at, "ahead")),
      active >= 0 && position.units[active].state === "afloat" && hexagon(position.units[active].at, "chosen"),
    ),
    h(
      "g",
      {},
      arc.map(([at, score]) => unitAt(position, at) < 0 && label(at, "score", score)),
    ),
    h(
      "g",
      { id: "trails" },
      position.trails.map((trail, index, all) => trailLine(setup, trail, index === all.length - 1 ? "latest" : "")),
      from && h("line", { class: "line-of-fire", x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
    ),
    h(
      "g",
      { id: "ships" },
      position.units.map((now, index) => piece(setup, now, index)),
    ),
    h(
      "g",
      { id: "offer" },
      way && trailLine(setup, way, "offered"),
      way &&
        onHex(
          way.hexes.at(way.collides ? -2 : -1),
          { class: "offered" },
          counter(setup.units[active], offer?.bearing ?? 0),
        ),
    ),
    h(
      "g",
      { id: "prices" },
      !way &&
        mine?.steps.map(({ at, cost, is_legal, collides }) => {
          const isFree = unitAt(position, at) < 0;
          return (isFree || collides) && onHex(at, { class: is_legal ? null : "refused" }, price(cost, isFree ? 9 : 6));
        }),
    ),
    h(
      "g",
      { id: "labels" },
      !way && position.targets.map(([at, odds]) => [hexagon(at, "target"), label(at, "odds", odds, 26)]),
      position.units.map(({ at, loss }) => loss.map((points, line) => label(at, "loss", points, 9 * line - 13))),
    ),
    inSight(position),
    hexagon(table.cursor, "cursor"),
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Position} position
 */
function onMapKey(event, position) {
  const { key } = event;
  const step = /** @type {Record<string, number[]>} */ (STEPS)[key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (step) table.cursor = /** @type {At} */ (stepped(table.cursor, /** @type {At} */ (step)));
  else if (key === "Enter" || key === " ") pointAt(position, table.cursor);
  else if (key === "+" || key === "-") zoomBy(key === "+" ? 1.5 : 1 / 1.5);
  else return;
  event.preventDefault();
  redraw();
  if (step) document.querySelector("#overlay .cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {Setup} setup
 * @param {Position} position
 */
export function gameStage(setup, position) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => onMapKey(event, position);
  const onfocus = (/** @type {{ target: Element }} */ { target }) => {
    if (!target.matches(":focus-visible") || !position.active) return;
    table.cursor = position.units[position.active - 1].at;
    redraw();
  };
  // A click leaves the focus with the orders, so that the arrow keys go on steering.
  const onmousedown = (/** @type {MouseEvent} */ event) => {
    if (event.target === event.currentTarget) return; // a scroll bar
    event.preventDefault();
    document.getElementById("orders")?.focus({ preventScroll: true });
  };
  table.cursor = /** @type {At} */ (stepped(table.cursor));
  const css = { "--ratio": table.chart.size[0] / table.chart.size[1], "--zoom": table.zoom };
  const where = [hexAt(table.cursor)?.name, setup.units[unitAt(position, table.cursor)]?.name];
  const shot = game.frame?.shot;
  return h(
    "div",
    { id: "stage" },
    h(
      "div",
      {
        id: "map",
        tabindex: 0,
        role: "application",
        "aria-label": say("map"),
        "aria-describedby": "keys",
        ...{ onkeydown, onfocus, onmousedown },
      },
      h("div", { id: "sheet", css }, chart(), overlay(setup, position)),
    ),
    shot && dice(shot),
    h(
      "div",
      { class: "caption" },
      h("b", { id: "wind", css: { "--bearing": `${setup.wind_bearing}deg` } }, icon("arrow"), setup.wind),
      h("b", { id: "turn" }, position.turn),
      h("p", { id: "hint" }, say("game-legend")),
      h("p", { id: "keys" }, say("game-keys")),
      h("output", { id: "where" }, where.filter(Boolean).join(" · ")),
      zoomButtons(),
    ),
  );
}
