// A playtest's findings, and the tracks and fighting that it lays over the map.

import { button, note, picture, tick } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { redraw, setting } from "../shared/state.js";
import { say } from "../shared/words.js";

/** @typedef {import("../messages").Plan} Plan */
/** @typedef {import("../messages").Finding} Finding */

const layers = { tracks: true, fighting: true };

/** @type {WeakMap<Plan, number>} The game that was chosen from each plan. */
const chosen = new WeakMap();

/** @param {Plan} plan */
const gameOf = (plan) => plan.games.find(({ number }) => number === chosen.get(plan)) ?? plan.games[0];

/**
 * A button that puts that game on the map.
 * @param {Plan} plan
 * @param {number} game
 * @param {string} label
 */
function showButton(plan, game, label) {
  const show = () => {
    chosen.set(plan, game);
    layers.tracks = true;
    redraw();
  };
  const props = { class: "link show-game", "aria-pressed": layers.tracks && gameOf(plan).number === game };
  return button(label, show, /** @type {object} */ (props));
}

/**
 * Each finding with its remedy, and a button to watch its game. With a plan, that game can be put on the map too.
 * @param {Finding[]} findings
 * @param {(game: number) => object} watchButton
 * @param {Plan} [plan]
 */
export const findingList = (findings, watchButton, plan) =>
  findings.length > 0 &&
  h(
    "ul",
    { class: "findings" },
    findings.map(({ sentence, remedy, game }) =>
      h(
        "li",
        { key: sentence },
        h("b", {}, sentence),
        ` ${remedy} `,
        h("span", { class: "row" }, watchButton(game), plan && showButton(plan, game, say("show-game"))),
      ),
    ),
  );

/**
 * What to show on the map, the key to it, and the story of the game that is shown.
 * @param {Plan} plan
 */
export function planPanel(plan) {
  const [game, typical] = [gameOf(plan), plan.games[0]];
  /** @type {(name: keyof typeof layers, label: string) => object} */
  const layerTick = (name, label) =>
    tick(label, layers[name], (/** @type {boolean} */ on) => setting(layers, { [name]: on })(), { id: `show-${name}` });
  const washes = plan.washes.map((wash) => h("i", { css: { background: wash } }));
  return h(
    "div",
    { id: "plan" },
    h("h3", {}, say("on-the-map")),
    washes.length > 0 && [
      layerTick("fighting", say("show-fighting")),
      layers.fighting && h("p", { class: "washes" }, say("few-attacks"), h("span", {}, washes), say("many-attacks")),
    ],
    layerTick("tracks", say(game === typical ? "typical-tracks" : "game-tracks", { game: game.number })),
    game !== typical && showButton(plan, typical.number, say("show-typical")),
    layers.tracks && [
      h(
        "ul",
        { class: "signs" },
        game.key.map(([sign, meaning]) => h("li", { key: meaning }, picture(sign), meaning)),
      ),
      game.story.map(([turn, sentences]) => note([h("b", {}, `${turn}. `), sentences.join(" ")])),
    ],
  );
}

/**
 * The pictures that go between the chart and the pieces.
 * @param {Plan | undefined} plan
 */
export const planLayers = (plan) =>
  plan && [
    layers.fighting && h("div", { id: "fighting", class: "plan", "aria-hidden": true, drawing: plan.fighting }),
    layers.tracks && h("div", { id: "tracks", class: "plan", "aria-hidden": true, drawing: gameOf(plan).tracks }),
  ];
