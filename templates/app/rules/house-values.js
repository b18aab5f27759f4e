// A value of the house rules, with whose it is and the button that confirms it or gives it back.

import { button, iconButton, menu, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { marked } from "../editing/fields.js";
import { change } from "../editing/file.js";
import { say } from "../shared/words.js";

const SIGNS = { reconstructed: "†", house: "*", club: "" };

export const isOurs = ({ origin, own }) => origin === "reconstructed" && !own;
const confirm = (values) => () => change({ op: "confirm", fields: values.map(({ item, key }) => [item, key]) });
const giveBack = ({ item, key }) => () => change({ op: "give-back", item, key });

export const sign = ({ origin }) => h("span", { class: `sign ${origin}`, role: "img", "aria-label": say(`origin-${origin}`), title: say(`origin-${origin}`) }, SIGNS[origin]);

// `may` says which of "confirm" and "give-back" make sense for it.
export function valueField(value, label, choices, may = ["confirm", "give-back"]) {
  const { item, key, own } = value;
  const chosen = (choice, run) => change({ op: "set", item, key, value: choice }, run);
  const action = own ? "give-back" : "confirm";
  return h(
    "span",
    { class: `value ${own && value.value ? "own" : ""}`, key },
    menu(value.value ? choices : [["", "?"], ...choices], value.value, chosen, { ...marked(item, key), "aria-label": label }),
    value.value ? sign(value) : h("span", { class: "sign" }),
    may.includes(action) && iconButton(own ? "undo" : "good", say(`${action}-named`, { name: label }), own ? giveBack(value) : confirm([value]), { "data-do": action }),
  );
}

// The same button stays, disabled, so that the keyboard keeps its place.
export function confirmAll(values, id) {
  const left = values.filter(isOurs);
  return button(say("confirm-all"), left.length ? confirm(left) : null, { id, class: "link", icon: "good", "aria-disabled": !left.length });
}

// For a table that is confirmed or given back as a whole.
export const wholeButton = (value) =>
  value.own
    ? button(say(value.key === "to_hit" ? "give-back-scores" : "give-back"), giveBack(value), { id: `whole-${value.key}`, class: "link", icon: "undo" })
    : isOurs(value) && button(say("confirm"), confirm([value]), { id: `whole-${value.key}`, class: "link", icon: "good" });

export function costTable(rows, view, { of = "", may } = {}) {
  const row = (costs, index) => {
    const { name, bearing } = view.points_of_sail[index];
    const cell = (cost, column) => h("td", {}, cost && valueField(cost, [of, name, view.manoeuvres[column]].filter(Boolean).join(", "), view.choices.costs, may));
    return h("tr", {}, h("th", { scope: "row" }, h("span", { class: "sailing", css: { "--bearing": `${bearing}deg` } }, picture(view.deck), name)), costs.map(cell));
  };
  const heads = view.manoeuvres.map((name) => h("th", { scope: "col" }, name));
  return h("table", { class: "costs", key: "costs" }, h("thead", {}, h("tr", {}, h("th", { scope: "col", class: "wind" }, say("wind-above")), heads)), h("tbody", {}, rows.map(row)));
}
