// The hexes round a ship, each ticked by a click, or by the arrows and Space. The core mirrors them.

import { picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { fieldName } from "../editing/fields.js";
import { change } from "../editing/file.js";
import { redraw } from "../shared/state.js";
import { say } from "../shared/words.js";

const SCALE = 40; // units to a hex
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const cursors = {}; // for each table, the hex that Tab comes to

const place = ({ x, y }) => `${x} ${y}`;

// Sideways, hexes zigzag: up from one level with the ship and down from the others, so that one key undoes the other.
function towards(cells, from, [dx, dy]) {
  const ahead = cells.filter(({ x, y }) => (dx ? (x - from.x) * dx > 0.1 : Math.abs(x - from.x) < 0.1 && (y - from.y) * dy > 0));
  const level = from.y + (Number.isInteger(from.y) ? -0.1 : 0.1);
  const far = ({ x, y }) => 2 * Math.abs(x - from.x) + Math.abs(y - level);
  return ahead.sort((one, other) => far(one) - far(other))[0] ?? from;
}

function spoken({ x, y, range }) {
  const degrees = Math.round((Math.atan2(Math.abs(x), -y) * 180) / Math.PI);
  return say(x > 0 ? "hex-starboard" : x < 0 ? "hex-port" : y < 0 ? "hex-ahead" : "hex-astern", { range, degrees });
}

export function hexDiagram({ item, key, rings, corners, cells }, deck) {
  const points = corners.map(([x, y]) => `${x * SCALE},${y * SCALE}`).join(" ");
  const cursor = cells.find((cell) => place(cell) === cursors[key]) ?? cells.find((cell) => cell.range === 1 && cell.x > 0 && cell.y < 0);
  const moveTo = (cell) => {
    cursors[key] = place(cell);
    redraw();
    document.querySelector(`#diagram-${key} [tabindex="0"]`).focus();
  };
  const hex = (cell) => {
    const toggle = () => {
      moveTo(cell);
      change({ op: "hex", key, pair: cell.pair, on: !cell.on });
    };
    const onkeydown = (event) => {
      if (event.key in ARROWS) moveTo(towards(cells, cell, ARROWS[event.key]));
      else if (event.key === " " || event.key === "Enter") toggle();
      else return;
      event.preventDefault();
    };
    const reached = cell === cursor ? { tabindex: 0, "data-field": fieldName(item, key) } : { tabindex: -1 };
    return h(
      "g",
      { key: place(cell), role: "checkbox", "aria-checked": cell.on, "aria-label": spoken(cell), "data-pair": cell.pair.join(), transform: `translate(${cell.x * SCALE} ${cell.y * SCALE})`, onclick: toggle, onkeydown, ...reached },
      h("polygon", { points }),
      h("polygon", { points, class: "ring" }),
      cell.on && (cell.score ? h("text", { y: 5 }, cell.score) : h("circle", { r: 5 })),
    );
  };
  const half = (rings + 0.55) * SCALE;
  return h(
    "div",
    { id: `diagram-${key}`, class: "diagram", css: { "--ship": `${(100 * SCALE) / (2 * half)}%` } },
    h("svg", { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, role: "group", "aria-label": say(key) }, cells.map(hex)),
    picture(deck),
  );
}
