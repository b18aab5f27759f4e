// The fleets beside the map: who plays each, and every ship's PM and PC.

import { progress, refusal, startJob } from "../jobs/jobs.js";
import { menu, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { redraw } from "../shared/state.js";
import { say } from "../shared/words.js";
import { game, players, seat } from "./game-state.js";

/** @typedef {import("../messages").Setup} Setup */
/** @typedef {import("../messages").Unit} Unit */
/** @typedef {import("../messages").UnitNow} UnitNow */

/** @param {string[][]} paragraphs Each is in pieces, of which every second one is bold. */
export const passage = (paragraphs) =>
  paragraphs.map((pieces) =>
    h(
      "p",
      {},
      pieces.map((piece, index) => (index % 2 ? h("b", {}, piece) : piece)),
    ),
  );

/**
 * The two tracks of a card, from the highest figure down. The die lies on what is left.
 * @param {Unit} unit
 * @param {UnitNow} now
 */
export function tracks(unit, now) {
  const track = (/** @type {"pm" | "pc"} */ points) => {
    const [full, left, name] = [unit[points], now[points], points.toUpperCase()];
    const cells = Array.from({ length: full }, (_, lost) => full - lost).map((figure) =>
      h("i", { class: figure > left ? "lost" : figure === left ? "left" : null }, figure),
    );
    const told = say("game-points", { left, full, points: name });
    return (
      full > 0 && h("span", { class: `track ${points}`, role: "img", "aria-label": told }, h("b", {}, name), cells)
    );
  };
  return h("span", { class: "tracks" }, track("pm"), track("pc"));
}

/**
 * Shows a ship's printed card.
 * @param {number} number
 */
export function openCard(number) {
  /** @type {{ news: { drawing: string }[] }} */
  const job = startJob("ship-card", game.page?.subject, { number: String(number) });
  const content = () => [progress(job, say("drawing")), refusal(job), job.news.map(({ drawing }) => picture(drawing))];
  openDialog("card-dialog", game.setup?.units[number - 1].name, content);
}

/**
 * A fleet's name and mark, with the menu of who plays it.
 * @param {import("../messages").Fleet} fleet
 * @param {number} index
 */
export function seatRow(fleet, index) {
  const { choosing } = game;
  const player = (choosing ?? players())[index];
  const offered = [...new Set(["person", "novice", "captain", player])].map((one) => [one, say(`game-${one}`)]);
  const chosen = (/** @type {string} */ one) => {
    if (choosing) game.choosing = choosing.with(index, one);
    else seat(index, one);
    redraw();
  };
  return h(
    "div",
    { class: "seat" },
    picture(fleet.mark, "mark"),
    h("h3", {}, fleet.name, fleet.side && h("small", {}, say("game-side", fleet))),
    menu(offered, player, chosen, { "data-seat": index, "aria-label": say("game-played-by", { fleet: fleet.name }) }),
  );
}

/**
 * @param {Unit} unit
 * @param {import("../messages").Position} position
 */
function unitRow(unit, position) {
  const now = position.units[unit.number - 1];
  const notes = [now.place, now.has_reload_marker && say("game-reloading"), now.has_acted && say("game-acted")];
  const props = {
    class: `unit-row ${now.state} ${now.is_safe ? "safe" : ""}`,
    "data-unit": unit.number,
    "aria-current": position.active === unit.number,
  };
  return h(
    "li",
    { key: unit.number },
    h(
      "button",
      { type: "button", onclick: () => openCard(unit.number), ...props },
      h("b", { class: "number" }, unit.number),
      h("span", { class: "unit-name" }, unit.name),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      tracks(unit, now),
    ),
  );
}

/**
 * @param {Setup} setup
 * @param {import("../messages").Position} position
 */
export const fleetsPanel = (setup, position) =>
  h(
    "section",
    { id: "fleets", "aria-label": say("game-fleets") },
    setup.fleets.map((fleet, index) =>
      h(
        "div",
        { class: "game-fleet", key: index, css: { "--fleet": fleet.colour } },
        game.choosing
          ? h("div", { class: "seat" }, picture(fleet.mark, "mark"), h("h3", {}, fleet.name))
          : seatRow(fleet, index),
        h(
          "ul",
          {},
          setup.units.filter((unit) => unit.fleet === index).map((unit) => unitRow(unit, position)),
        ),
        passage(fleet.goal),
      ),
    ),
    passage(setup.victory),
    h("p", {}, say("game-ours")),
  );
