// The ship table of the house rules.

import { button, iconButton, labelled, note, picture } from "../shared/controls.js";
import { $, h } from "../shared/dom.js";
import { fields, focusField, marked, menuField, tickField, wordsField } from "../editing/fields.js";
import { change } from "../editing/file.js";
import { costTable, valueField } from "./house-values.js";
import { setting } from "../shared/state.js";
import { say } from "../shared/words.js";

export const types = { open: null }; // the one whose name, picture and own costs show

const more = (type, view) =>
  h(
    "div",
    { class: "more", key: "more" },
    fields(
      wordsField(type.id, "name", type.name, { span: 4, paired: true, hint: type.label }),
      menuField(type.id, "looks_like", type.looks_like, [["", say("usual-look")], ...view.choices.looks]),
    ),
    type.costs && [note(say("own-costs-note")), costTable(type.costs, view, { of: type.label, may: ["give-back"] })],
  );

function row(type, view) {
  const { id, label, removed } = type;
  const isOpen = types.open === id;
  const thenFocus = (op, selector) => () => change({ op, item: id }).then(() => ($(`[data-type="${CSS.escape(id)}"] ${selector}`) ?? $("#new-type"))?.focus());
  const points = (key) => h("div", { key, class: "points" }, h("span", { class: "label" }, say(key)), valueField(type[key], `${label}, ${say(key)}`, view.choices.points, type.usual ? undefined : []));
  const toggle = () =>
    button(say(type.costs?.flat().some((cost) => cost?.own) ? "has-own-costs" : "type-more"), setting(types, { open: isOpen ? null : id }), { class: "link toggle", "aria-expanded": isOpen });
  return h(
    "li",
    { key: id, class: `type ${removed ? "removed" : ""}`, "data-type": id },
    picture(type.picture),
    h("div", { class: "called" }, h("h3", {}, label), removed ? h("small", {}, say("type-removed")) : toggle()),
    removed
      ? button(say("restore-type"), thenFocus("restore-type", "select"), { class: "link restore", icon: "undo" })
      : [
          points("pm"),
          points("pc"),
          tickField(id, "merchant", type.merchant),
          iconButton("remove", say("remove-named", { name: label }), thenFocus("remove", ".restore"), { key: "remove", "data-do": "remove" }),
          isOpen && more(type, view),
        ],
  );
}

async function addType(event) {
  event.preventDefault();
  const field = $("#new-type");
  const view = await change({ op: "add-type", name: field.value });
  if (!view || view.refused) return field.focus();
  field.value = "";
  focusField(view.select, "pm");
}

export const shipTable = (view) => [
  h("ul", { class: "types" }, view.types.map((type) => row(type, view))),
  h(
    "div",
    { class: "row add-type" },
    labelled(
      say("new-type"),
      h("input", { id: "new-type", ...marked("", "ship_types"), autocomplete: "off", placeholder: say("new-type-hint"), onkeydown: (event) => event.key === "Enter" && addType(event) }),
    ),
    button(say("add-type"), addType, { id: "add-type", icon: "add" }),
  ),
];
