// The tab for the fleets: their names, sides, ships and goals.

import { button, note, picture, tick } from "../shared/controls.js";
import { $, h } from "../shared/dom.js";
import { fieldName, fields, menuField, numberField, wordsField } from "../editing/fields.js";
import { change, file } from "../editing/file.js";
import { icon } from "../shared/icons.js";
import { openPaste } from "./paste-dialog.js";
import { removeButton, takeTool } from "./scenario-forms.js";
import { pieceForm } from "./scenario-piece.js";
import { selectedPiece, selectPiece, table } from "./scenario-state.js";
import { redraw } from "../shared/state.js";
import { boot, say } from "../shared/words.js";

const pieceRow = (piece) =>
  h(
    "button",
    { key: piece.id, class: "piece-row", "aria-pressed": piece.id === file.selected, onclick: () => selectPiece(piece) },
    h("b", {}, piece.number ?? icon("battery")),
    h("span", {}, piece.label),
    piece.anchored && icon("anchor"),
    piece.late && icon("late"),
    h("small", {}, [piece.type_name, piece.hex].filter(Boolean).join(" · ")),
  );

function goalFields({ id, goal }) {
  const kinds = ["none", ...boot.edges, "hexes", "capture", "hold"].map((kind) => [kind, say(`goal-${kind}`)]);
  const chosen = (value, run) => {
    if (value === "hexes") Object.assign(table, { fleet: id, tool: "goal" });
    else if (table.tool === "goal") table.tool = "select";
    change({ op: "set", item: id, key: "goal", value }, run);
  };
  const candidate = ({ id: ship, label, counts }) =>
    tick(label, counts, (on) => change({ op: "count-ship", fleet: id, ship, on }), { "data-field": fieldName(id, `counts-${ship}`) });
  return [
    menuField(id, "goal", goal.kind, kinds, { span: goal.count === null ? 6 : 4, chosen }),
    goal.count !== null && numberField(id, "count", goal.count, { placeholder: 1 }),
    goal.ships.length > 0 && h("fieldset", { class: "span-6" }, h("legend", { class: "label" }, say(goal.kind === "capture" ? "goal-prizes" : "goal-ships")), goal.ships.map(candidate)),
    goal.fewest_turns && h("p", { class: "note span-6 fewest" }, say("fewest-turns", { turns: goal.fewest_turns })),
  ];
}

function fleetForm(fleet, view) {
  const { id, label } = fleet;
  const colours = Object.keys(view.colours).map((name) => [name, say(name)]);
  const colour = Object.keys(view.colours).find((name) => view.colours[name] === fleet.colour);
  const others = view.fleets.filter((other) => other !== fleet).map((other) => [other.id, say("allied-with", { fleet: other.label })]);
  const all = [...fleet.ships, ...fleet.batteries];
  return h(
    "section",
    { class: "fleet", key: id, css: { "--fleet": fleet.colour } },
    h("div", { class: "heading" }, picture(fleet.mark, "mark"), h("h2", {}, label), removeButton(id, say("remove-named", { name: label }))),
    all.length ? h("div", { class: "pieces", key: "pieces" }, all.map(pieceRow)) : note(say("no-ships")),
    h(
      "div",
      { class: "row", key: "add" },
      button(say("add-ship"), takeTool({ fleet: id, tool: `ship:${view.types[0]?.key}` }), { class: "link", icon: "add", "data-field": fieldName(id, "ships") }),
      button(say("paste"), () => openPaste(fleet), { class: "link paste", icon: "paste" }),
    ),
    fields(
      wordsField(id, "name", fleet.name, { paired: true }),
      menuField(id, "colour", colour ?? "", colour ? colours : [["", say("other-colour")], ...colours]),
      menuField(id, "ally", fleet.ally, [["", say("no-ally")], ...others], { span: 4 }),
      fleet.side && wordsField(id, "side", fleet.side, { paired: true }),
      goalFields(fleet),
    ),
  );
}

async function addFleet() {
  const view = await change({ op: "add-fleet" });
  if (!view || view.refused) return;
  table.fleet = view.fleets.at(-1).id;
  redraw();
  $("section.fleet:last-of-type")?.scrollIntoView({ block: "start" });
}

export function fleetsTab(view) {
  const piece = selectedPiece();
  return [
    piece?.fleet && pieceForm(piece, view),
    view.fleets.map((fleet) => fleetForm(fleet, view)),
    view.fleets.length < view.most_fleets && h("div", { class: "after" }, button(say("add-fleet"), addFleet, { id: "add-fleet", icon: "add", "data-field": fieldName("", "fleets") })),
  ];
}
