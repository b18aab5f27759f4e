// What lies on the map during a game: counters with their points, prices, trails and dice.

import { counterPicture, symbol } from "../scenario/scenario-map.js";
import { table as editor, hexAt } from "../scenario/scenario-state.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../messages").Setup} Setup */
/** @typedef {[number, number]} At */

/** The chart, the zoom and the cursor, which the editor's map shares. */
export const table = /** @type {{ chart: Record<string, any>, zoom: number, cursor: At }} */ (editor);
const PIPS = ["4", "08", "048", "0268", "02468", "023568"]; // for each face, on a square of nine

/** @type {WeakMap<object, number>} The angle that each counter is drawn at, so that it turns the short way round. */
const angles = new WeakMap();

/** @param {At} at */
export const spot = (at) => /** @type {{ name: string, x: number, y: number }} */ (hexAt(at));

/**
 * @param {import("../messages").Unit} unit
 * @param {number} bearing
 */
export const counter = (unit, bearing) =>
  h("g", { class: "hull", css: { transform: `rotate(${bearing}deg)` } }, counterPicture(unit.counter));

/**
 * A ship's PM or PC, as the die that lies beside it.
 * @param {string} points
 * @param {number} count
 * @param {number} x
 */
const pointsDie = (points, count, x) =>
  h(
    "g",
    { class: `points ${points}` },
    h("rect", { x: x - 4.6, y: 7.4, width: 9.2, height: 9.2, rx: 1.8 }),
    h("text", { x, y: 14.7 }, count),
  );

/**
 * @param {Setup} setup
 * @param {import("../messages").UnitNow} now
 * @param {number} index
 */
export function piece(setup, now, index) {
  if (now.state === "gone") return null;
  const [unit, { x, y, name }] = [setup.units[index], spot(now.at)];
  const last = angles.get(unit) ?? now.bearing;
  const angle = last + ((((now.bearing - last) % 360) + 540) % 360) - 180;
  angles.set(unit, angle);
  const flag = { "to-come": "late", leaving: "goal" }[now.state] ?? (unit.at_anchor && "anchor");
  const css = { transform: `translate(${x}px, ${y}px) scale(${table.chart.hex / 40})` };
  return h(
    "g",
    { key: index, class: `unit ${now.state}`, "data-unit": unit.number, "data-hex": name, css },
    counter(unit, angle),
    now.state === "afloat" && [unit.pm > 0 && pointsDie("pm", now.pm, -12), pointsDie("pc", now.pc, 12)],
    flag && h("g", { class: "flag" }, h("circle", { r: 5, cx: -12, cy: -11 }), symbol(flag, -12, -11, 7.5)),
    now.has_reload_marker &&
      h("svg", { class: "reload", x: 5, y: -19, width: 14, height: 14, drawing: setup.reload_marker }),
  );
}

/**
 * A step's price as the card's rose has it: a disc, or a cross if it is forbidden.
 * @param {number | null} cost
 * @param {number} radius
 */
export const price = (cost, radius) =>
  cost === null
    ? h("path", { class: "forbidden", d: "M-.6-.6L.6.6M-.6.6L.6-.6", transform: `scale(${radius})` })
    : h(
        "g",
        { class: `disc disc-${Math.min(cost, 3)}`, transform: `scale(${radius / 10})` },
        h("circle", { r: 10 }),
        h("text", { y: 4.8 }, cost),
      );

/**
 * A move's line. With `kind`, each step's price lies on the side that it crosses.
 * @param {Setup} setup
 * @param {import("../messages").Trail} trail
 * @param {string} kind
 */
export function trailLine(setup, { fleet, hexes, prices, collides }, kind) {
  const spots = hexes.map(spot);
  const sides = spots.slice(1).map(({ x, y }, index) => ({ x: (x + spots[index].x) / 2, y: (y + spots[index].y) / 2 }));
  const points = (collides ? [...spots.slice(0, -1), ...sides.slice(-1)] : spots)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const discs = sides.map(({ x, y }, index) =>
    h("g", { transform: `translate(${x} ${y})` }, price(prices[index], table.chart.hex * 0.115)),
  );
  return h(
    "g",
    { class: `trail ${kind}`, css: { "--fleet": setup.fleets[fleet].colour } },
    h("polyline", { points, class: "edge" }),
    h("polyline", { points }),
    kind && discs,
  );
}

/** @param {import("../messages").Shot} shot */
export function dice({ hexes, caption, dice: rolled, result }) {
  const isNorth = hexes.some(([, row]) => row < table.chart.rows / 2); // the dice must not hide the ships
  const die = (/** @type {[number, boolean]} */ [face, counts]) =>
    h(
      "svg",
      { class: `die ${result && counts ? "counts" : ""}`, viewBox: "0 0 4 4", "data-face": face },
      [...PIPS[face - 1]]
        .map(Number)
        .map((pip) => h("circle", { cx: 1 + (pip % 3), cy: 1 + Math.floor(pip / 3), r: 0.38 })),
    );
  return h(
    "div",
    { id: "dice", class: `${result ? "rolled" : "rolling"} ${isNorth ? "below" : ""}`, "aria-hidden": true },
    h("p", {}, caption),
    h("div", {}, rolled.map(die)),
    h("b", {}, result || "…"),
  );
}
