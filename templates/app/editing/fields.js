// Fields of the open file. Each is known by its item's id and its key, and sends the change `set`.

import { labelled, menu, newRun, tick } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { change, file, releaseFields } from "./file.js";
import { redraw } from "../shared/state.js";
import { boot, say } from "../shared/words.js";

const PAUSE_MS = 1200;

export const fieldName = (item, key) => `${item}:${key}`;

export function marked(item, key) {
  const wrong = file.view.problems.some((problem) => problem.item === item && problem.key === key && problem.severity === "error");
  return { "data-field": fieldName(item, key), "aria-invalid": wrong || null };
}

// Props that send what is typed as it is typed. Leaving the field ends a run of keystrokes, and so does a pause in a long text.
export const typed = (changeFor) => ({
  autocomplete: "off",
  "data-sends-as-typed": true,
  oninput({ target: field, timeStamp }) {
    if (!field.run || (field.localName === "textarea" && timeStamp - field.typedAt > PAUSE_MS)) field.run = newRun();
    field.typedAt = timeStamp;
    change(changeFor(field.value), field.run);
  },
  onblur({ target: field }) {
    field.run = null;
    releaseFields();
    // Not at once: the click that took the focus must still find its button where it was.
    if (field.value !== String(field.props.value ?? "")) setTimeout(redraw, 200);
  },
});

const set = (item, key, value, more) => ({ op: "set", item, key, value, ...more });

export const textField = (item, key, value, { label = say(key), span = 2, ...props } = {}) =>
  labelled(label, h("input", { value, ...marked(item, key), ...typed((text) => set(item, key, text)), ...props }), { key, class: `span-${span}` });

export const numberField = (item, key, value, props) => textField(item, key, value, { inputmode: "numeric", ...props });

export const menuField = (item, key, value, choices, { label = say(key), span = 2, chosen } = {}) =>
  labelled(label, menu(choices, value, chosen ?? ((choice, run) => change(set(item, key, choice), run)), marked(item, key)), { key, class: `span-${span}` });

export const tickField = (item, key, checked) => tick(say(key), checked, (on) => change(set(item, key, on ? "true" : "")), marked(item, key));

// A text with a field for each language. One that is left empty shows the text that will stand in for it.
export function wordsField(item, key, texts, { label = say(key), rows = 0, span = 6, paired = false, hint = "", ...props } = {}) {
  const standIn = Object.values(texts).find(Boolean);
  const fields = Object.entries(texts).map(([language, value]) =>
    h(
      "div",
      { class: "version", key: language },
      h("abbr", { title: boot.languages[language].name, "aria-hidden": true }, language),
      h(rows ? "textarea" : "input", {
        value,
        rows: rows || null,
        lang: language,
        placeholder: standIn ?? hint,
        "aria-label": `${label} (${boot.languages[language].name})`,
        ...marked(item, key),
        ...typed((text) => set(item, key, text, { language })),
        ...props,
      }),
    ),
  );
  return h("div", { key, class: `words span-${span} ${paired ? "paired" : ""}` }, h("span", { class: "label" }, label), fields);
}

export const fields = (...children) => h("div", { class: "fields" }, children);

export function focusField(item, key) {
  const all = [...document.querySelectorAll("[data-field]")].filter((field) => field.dataset.field.startsWith(`${item}:`));
  const named = all.filter((field) => field.dataset.field === fieldName(item, key));
  const field = named.find((one) => one.value) ?? named[0] ?? all[0];
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  field?.scrollIntoView({ block: "center" });
  return field;
}
