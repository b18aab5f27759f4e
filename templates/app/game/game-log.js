// The game told so far, with the latest action first. From each, the game can go back.

import { iconButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { notify, setting } from "../shared/state.js";
import { say } from "../shared/words.js";
import { actionButton } from "./game-address.js";
import { ask, game, rewind } from "./game-state.js";

const USUALLY_SHOWN = 60; // actions

/** @param {number} keep */
async function goBack(keep) {
  const [mine, plays] = [game, game.page?.view?.saved?.plays];
  await rewind(() => keep);
  const redo = () => {
    notify(null, null);
    ask("restore", () => mine === game && { plays });
  };
  notify(say("game-went-back"), { label: say("redo"), run: redo });
}

/** @param {import("../messages").Setup} setup */
export function logPanel(setup) {
  const entries = (game.showsWholeLog ? game.log : game.log.slice(-USUALLY_SHOWN)).toReversed();
  const items = entries.map(({ turn, fleet, text, keep }, index) => [
    turn !== entries[index - 1]?.turn &&
      h("li", { key: `turn ${turn}`, class: "log-turn" }, say("game-turn", { turn })),
    h(
      "li",
      { key: keep, class: "log-entry", css: { "--fleet": setup.fleets[fleet].colour } },
      h("p", { id: `told-${keep}` }, text),
      iconButton("undo", say("game-go-back"), () => goBack(keep), { "aria-describedby": `told-${keep}` }),
    ),
  ]);
  return h(
    "section",
    { id: "log", "aria-label": say("game-log") },
    entries.length ? h("ul", {}, items) : h("p", { class: "note" }, say("game-log-empty")),
    entries.length < game.log.length &&
      actionButton(say("game-whole-log"), setting(game, { showsWholeLog: true }), { id: "whole-log", class: "link" }),
  );
}
