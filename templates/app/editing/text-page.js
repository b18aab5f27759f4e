// The file as text: for a mistake that no form can show, and for whoever prefers to type.

import { button, note, openDialog } from "../shared/controls.js";
import { $, h, worded } from "../shared/dom.js";
import { typed } from "./fields.js";
import { file } from "./file.js";
import { setting } from "../shared/state.js";
import { say } from "../shared/words.js";

function showLine(line) {
  const field = $("#text");
  if (!field) return;
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (line - 4) * parseFloat(getComputedStyle(field).lineHeight);
}

export function textEditor() {
  const { text, text_problems: problems } = file.view;
  const item = ({ severity, code, message, hint, line }) =>
    h(
      "li",
      { class: severity, "data-code": code },
      h("button", { onclick: () => showLine(line) }, h("span", {}, h("strong", {}, worded(message)), " ", h("small", {}, say("line", { line })), h("span", { class: "hint" }, worded(hint)))),
    );
  const props = { id: "text", "data-field": "file:text", "aria-label": say("file-text"), spellcheck: "false", wrap: "off" };
  // Half a line may parse. The box stays until its user is done with it.
  const onfocus = ({ target }) => (file.asText ||= !target.closest("dialog"));
  const isMended = file.asText && file.view.editable;
  return h(
    "div",
    { class: "text-editor" },
    text !== null && h("textarea", { ...props, onfocus, value: text.replace(/\r\n?/g, "\n"), ...typed((value) => ({ op: "replace-text", text: value })) }),
    h(
      "div",
      {},
      note(say(isMended ? "text-mended" : file.view.editable ? "text-note" : text === null ? "not-text" : "text-only")),
      isMended && button(say("to-forms"), setting(file, { asText: false }), { id: "to-forms", class: "main" }),
      h("ul", { class: "problems" }, problems.map(item)),
    ),
  );
}

export function openText(line) {
  if (!$("#text")) openDialog("text-dialog", say("file-text"), textEditor, { wide: true });
  if (line) showLine(line);
}
