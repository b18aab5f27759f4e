// The form of the selected ship or battery.

import { button, iconButton, note } from "../shared/controls.js";
import { $, h } from "../shared/dom.js";
import { fields, menuField, numberField, textField, tickField } from "../editing/fields.js";
import { change } from "../editing/file.js";
import { selectPiece } from "./scenario-state.js";
import { say } from "../shared/words.js";

function costTable({ costs }) {
  const heads = ["heading", "point", "port", "ahead", "starboard"].map((name) => h("th", { scope: "col" }, say(name)));
  const price = (cost) => h("td", {}, cost === null ? h("span", { role: "img", "aria-label": say("forbidden") }, "×") : h("b", { class: `price price-${Math.min(cost, 3)}` }, cost));
  const row = ({ heading, point, steps, current }) => h("tr", { class: current ? "current" : null }, h("th", { scope: "row" }, heading), h("td", {}, point), steps.map(price));
  return costs.length > 0 && h("table", { key: "costs" }, h("thead", {}, h("tr", {}, heads)), h("tbody", { id: "costs" }, costs.map(row)));
}

function shipFields(ship, view) {
  const known = [...view.types.map(({ key, name }) => [key, name]), ...view.kinds].some(([key]) => key === ship.type);
  const types = [
    ...(known ? [] : [[ship.type, ship.type]]),
    [say("game-types"), view.types.map(({ key, name }) => [key, name])],
    [say("real-kinds"), view.kinds],
  ];
  return [
    menuField(ship.id, "type", ship.type, types, { span: 3 }),
    textField(ship.id, "at", ship.hex),
    menuField(ship.id, "heading", ship.heading, view.headings.map(({ name, label }) => [name, label])),
    numberField(ship.id, "pm", ship.pm, { span: 1, placeholder: ship.usual.pm }),
    numberField(ship.id, "pc", ship.pc, { span: 1, placeholder: ship.usual.pc }),
    menuField(ship.id, "fleet", ship.fleet, view.fleets.map(({ id, label }) => [id, label])),
    numberField(ship.id, "arrives", ship.arrives, { placeholder: 1 }),
    h("div", { class: "span-2 foot" }, tickField(ship.id, "anchored", ship.anchored)),
  ];
}

export function pieceForm(piece, view) {
  const { id, kind } = piece;
  const rules = view.selected?.id === id && view.selected;
  const remove = () => change({ op: "remove", item: id }).then(() => $("#map")?.focus());
  return h(
    "section",
    { id: "piece", key: id, mounted: (form) => form.parentElement.scrollTo(0, 0) },
    h("div", { class: "heading" }, h("h2", {}, `${say(kind)} ${piece.number ?? ""}`), iconButton("close", say("close"), () => selectPiece(null))),
    fields(
      textField(id, "name", piece.name, { span: 3 }),
      kind === "ship" ? shipFields(piece, view) : [textField(id, "at", piece.hex), numberField(id, "pc", piece.pc, { span: 1, placeholder: piece.usual.pc })],
    ),
    note(say(kind === "ship" ? "points-note" : "pc-note")),
    rules && [
      costTable(rules),
      h("p", { class: "legend", key: "legend" }, rules.reach.length > 0 && [h("b", { class: "price price-3" }, 2), say("legend-reach")], rules.arc.length > 0 && [h("b", { class: "score" }, "5+"), say("legend-arc")]),
      note(say("reconstructed")),
    ],
    button(say(`remove-${kind}`), remove, { id: "remove-piece", class: "link", icon: "remove" }),
  );
}
