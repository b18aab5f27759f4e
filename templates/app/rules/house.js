// The house-rules page: a club's own tables, as a form.

import { button, iconButton, labelled, menu, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { fields, marked, wordsField } from "../editing/fields.js";
import { ask, change, file } from "../editing/file.js";
import { lastUser } from "./house-choice.js";
import { hexDiagram } from "./house-diagram.js";
import { openRulesPages } from "./house-pages.js";
import { shipTable, types } from "./house-types.js";
import { confirmAll, costTable, isOurs, sign, wholeButton } from "./house-values.js";
import { icon } from "../shared/icons.js";
import { problemList } from "../editing/problems.js";
import { goTo, notify, setting } from "../shared/state.js";
import { say } from "../shared/words.js";

const pointsOf = (view) => view.types.filter((type) => !type.removed).flatMap((type) => [type.pm, type.pc]);
const costsOf = (view) => view.costs.flat().filter(Boolean);

const panel = (name, { whole, action }, ...content) =>
  h(
    "section",
    { id: `house-${name}`, class: whole?.own ? "own" : null },
    h("div", { class: "heading" }, h("h2", {}, say(name), whole && sign(whole)), whole ? wholeButton(whole) : action),
    note(say(`${name}-note`)),
    content,
  );

function scores({ to_hit: { scores: all }, choices, farthest }) {
  const set = (reach, score, run) => change({ op: "score", reach, score: Number(score) }, run);
  const field = (score, index) => labelled(say("range", { range: index + 1 }), menu(choices.scores, score, (chosen, run) => set(index + 1, chosen, run), marked("", "to_hit")), { key: index });
  return h(
    "div",
    { class: "row scores" },
    all.map(field),
    iconButton("less", say("remove-range"), () => set(all.length, 0), { id: "remove-range", disabled: all.length === 1 }),
    iconButton("add", say("add-range"), () => set(all.length + 1, all.at(-1)), { id: "add-range", disabled: all.length === farthest }),
  );
}

// A scenario reads its house rules from their file, so they are saved on the way back.
async function goBack({ name, from }) {
  const view = await ask("save");
  if (view && !view.dirty) goTo(name, { from });
  else notify(say("rules-unsaved"));
}

function guide(view) {
  const values = [...pointsOf(view), ...costsOf(view), view.arc, view.boarding_hexes];
  const [left, scenario] = [values.filter(isOurs).length, lastUser.get(file.name)];
  const line = (symbol, label) => h("li", {}, symbol, h("span", {}, say(label)));
  return h(
    "section",
    { id: "house-guide" },
    h("h2", {}, say("guide-title")),
    h("p", { class: "intro" }, say("guide")),
    h("ul", {}, line(sign({ origin: "reconstructed" }), "guide-ours"), line(sign({ origin: "house" }), "guide-yours"), line(icon("good"), "guide-confirm"), line(icon("undo"), "guide-give-back")),
    h("p", { id: "still-ours", role: "status" }, say(left ? "still-ours" : "none-ours", { count: left, of: values.length })),
    h("div", { class: "share" }, h("i", { css: { width: `${100 - (100 * left) / values.length}%` } })),
    scenario ? button(say(view.dirty ? "save-and-back" : "back-to", scenario), () => goBack(scenario), { id: "back-to-scenario", icon: "back" }) : note(say("how-to-use")),
  );
}

const reveal = ({ item, key }) => item && key !== "pm" && key !== "pc" && setting(types, { open: item })();

export const rulesPage = {
  buttons: (view) => button(say("rules-pages"), () => (file.view.valid ? openRulesPages(() => ({ file: file.name })) : notify(say("needs-valid"))), { id: "print", class: view.valid ? "main" : null, icon: "print" }),

  draw: (view) =>
    h(
      "main",
      { id: "house" },
      h(
        "div",
        { id: "house-tables" },
        panel("source", {}, fields(wordsField("", "source", view.source, { paired: true, hint: say("source-hint") }))),
        panel("ship_types", { action: confirmAll(pointsOf(view), "confirm-types") }, shipTable(view)),
        panel("movement", { action: confirmAll(costsOf(view), "confirm-costs") }, costTable(view.costs, view)),
        panel("to_hit", { whole: view.to_hit }, scores(view)),
        ["arc", "boarding_hexes"].map((name) => panel(name, { whole: view[name] }, hexDiagram(view[name], view.deck))),
      ),
      h("div", { class: "side" }, guide(view), problemList(reveal)),
    ),
};
