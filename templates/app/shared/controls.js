// Buttons, menus, pictures and dialogs, as every page draws them.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { app, showDialog } from "./state.js";
import { say } from "./words.js";

// A double click counts as one click, unless the button has `data-repeats`.
export const button = (label, onclick, { icon: name, ...props } = {}) =>
  h("button", { type: "button", onclick, ...props }, name && icon(name), h("span", {}, label));

export const iconButton = (name, label, onclick, props = {}) =>
  h("button", { type: "button", class: "bare", "aria-label": label, title: label, onclick, ...props }, icon(name));

// Each choice is [value, label], or [group's label, choices].
export const options = (choices) =>
  choices.map(([value, label]) =>
    Array.isArray(label) ? h("optgroup", { key: value, label: value }, options(label)) : h("option", { key: value, value }, label),
  );

// The choices, and the value too if it is none of them, so that a menu shows what the file has.
export const including = (value, choices) => (choices.some(([one]) => one === value) ? choices : [...choices, [value, value]]);

let runs = 0;

// A number for a run of keystrokes in one field. The core makes each of its changes from where the run began.
export const newRun = () => ++runs;

const endRun = ({ currentTarget }) => (currentTarget.keyRun = 0);
const keyRuns = { onkeydown: ({ currentTarget }) => (currentTarget.keyRun ||= newRun()), onpointerdown: endRun, onblur: endRun };

// The arrow keys choose each value on their way, so `chosen` is also given their run, or 0.
export const menu = (choices, value, chosen, props = {}) =>
  h("select", { value, onchange: ({ target }) => chosen(target.value, target.keyRun ?? 0), ...keyRuns, ...props }, options(choices));

export const labelled = (label, control, props = {}) => h("label", props, h("span", { class: "label" }, label), control);

export const tick = (label, checked, ticked, props = {}) =>
  h("label", { class: "tick", key: props["data-field"] }, h("input", { type: "checkbox", checked, onchange: (event) => ticked(event.target.checked), ...props }), h("span", {}, label));

export const picture = (drawing, kind = "") => h("span", { class: `picture ${kind}`, "aria-hidden": true, drawing });

export const note = (text) => text && h("p", { class: "note" }, text);

export const section = (title, ...children) => h("section", { key: title }, h("h2", {}, title), children);

export const banner = (id, text, ...buttons) =>
  h("div", { id, class: "banner", role: "alert" }, icon("warning"), h("p", {}, text), buttons);

let dialogs = 0;

export const closeDialog = () => showDialog(null);

// `closed` is called however the dialog goes: by a button, by Escape, or because another took its place.
// `dropped` takes the files that are dropped on the page meanwhile.
export function openDialog(id, title, content, { closed, dropped, wide = false } = {}) {
  const key = ++dialogs;
  const dialog = () =>
    h(
      "dialog",
      { id, key, class: wide ? "wide" : null, "aria-labelledby": "dialog-title", mounted: shown, onclose: () => app.dialog === dialog && closeDialog() },
      h("div", { class: "dialog-head" }, h("h2", { id: "dialog-title" }, title), iconButton("close", say("close"), closeDialog, { id: "close" })),
      content(),
    );
  showDialog(Object.assign(dialog, { closed, dropped }));
}

function shown(dialog) {
  dialog.showModal();
  dialog.querySelector("input[autofocus]")?.select();
  dialog.querySelector(".question")?.focus();
}

// The focus is on the question and not on a button, so that no key typed for something else can answer it.
export const openQuestion = (id, title, question, ...answers) =>
  openDialog(id, title, () => [h("p", { class: "question", tabindex: -1 }, question), actions(answers)]);

// A button of a question, whose id is also its label's.
export const answer = (id, run, props) => button(say(id), () => (closeDialog(), run()), { id, ...props });

export const actions = (...buttons) => h("div", { class: "actions" }, buttons);
