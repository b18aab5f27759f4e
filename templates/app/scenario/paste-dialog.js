// Rows from a spreadsheet: what each column means, and the ships that they give, shown before they are added.

import { ask, change } from "../editing/file.js";
import { actions, button, closeDialog, labelled, menu, note, openDialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { redraw } from "../shared/state.js";
import { recall, remember, say } from "../shared/words.js";

/**
 * @typedef {{ heading: string, cells: string[], meaning: string }} Column
 * @typedef {Record<string, string>} Ship its texts, by the label of their column
 * @typedef {{ columns?: Column[], meanings?: string[][], ships?: Ship[], notes?: string[], refusal?: string }} Preview
 */

const SHIP_COLUMNS = ["fleet", "name", "type", "at", "heading", "pm", "pc", "arrives", "anchored"];

/** @type {string} Kept until they are added, since the dialog or the page may be closed by mistake. */
let rows = recall("rows") ?? "";

/**
 * @param {string} id
 * @param {string} title
 * @param {unknown[]} heads
 * @param {unknown[][]} lines
 */
function grid(id, title, heads, lines) {
  const line = (/** @type {unknown[]} */ cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    );
  const head = heads.map((text) => h("th", { scope: "col" }, text));
  return [
    h("h3", { key: `${id}-title` }, title),
    h(
      "div",
      { id, class: "pasted", tabindex: 0, role: "group", "aria-label": title },
      h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines.map(line))),
    ),
  ];
}

/** @param {Ship[]} ships */
function shipsGrid(ships) {
  const shown = SHIP_COLUMNS.filter((key) => ships.some((ship) => ship[key]));
  const cell = (/** @type {Ship} */ ship, /** @type {string} */ key) => [
    ship[key],
    ship[`${key}_note`] && h("small", {}, ` ${ship[`${key}_note`]}`),
    ship[`${key}_fault`] && h("small", { class: "fault" }, ` ${ship[`${key}_fault`]}`),
  ];
  const lines = ships.map((ship) => shown.map((key) => cell(ship, key)));
  const heads = shown.map((key) => say(key));
  return grid("pasted-ships", say("paste-ships", { count: ships.length }), heads, lines);
}

/**
 * @param {{ id: string, label: string }} fleet the one that gets the ships whose rows name none
 * @param {string} pasted rows to start with, in place of those that were kept
 */
export function openPaste(fleet, pasted = rows) {
  /** @type {string[] | null} The columns' meanings, once the user has changed one. */
  let columns = null;
  /** @type {Preview} */
  let preview = {};
  let latest = 0;
  const asked = () => ({ op: "paste", fleet: fleet.id, rows, ...(columns && { columns }) });

  async function show() {
    const mine = ++latest;
    const view = await ask("try", () => mine === latest && rows.trim() && { change: asked() });
    if (mine === latest) preview = view?.tried ?? {};
    redraw();
  }

  /** @param {string} text */
  function type(text) {
    rows = text;
    remember("rows", rows);
    show();
  }

  async function add() {
    const view = await change(asked());
    if (view?.refused) {
      preview = { ...preview, refusal: view.notice };
      return redraw();
    }
    if (view) {
      rows = "";
      remember("rows", rows);
    }
    closeDialog();
  }

  /** @param {Column[]} all */
  function columnsGrid(all) {
    const choose = (/** @type {number} */ index) => (/** @type {string} */ chosen) => {
      const repeats = (/** @type {string} */ meaning) => meaning === chosen && chosen !== "mixed";
      columns = all.map(({ meaning }, at) => (at === index ? chosen : repeats(meaning) ? "" : meaning));
      for (const [at, column] of all.entries()) column.meaning = columns[at];
      show();
    };
    const heads = all.map(({ heading, meaning }, at) =>
      labelled(
        heading || say("paste-column", { number: at + 1 }),
        menu(preview.meanings, meaning, choose(at), { id: `column-${at}` }),
      ),
    );
    const lines = all[0].cells.map((_, row) => all.map(({ cells }) => cells[row]));
    return grid("pasted-columns", say("paste-columns"), heads, lines);
  }

  const oninput = (/** @type {{ target: HTMLTextAreaElement, inputType: string }} */ { target, inputType }) => {
    if (inputType === "insertFromPaste" || !target.value) columns = null; // they are another table's
    type(target.value);
  };
  const field = { id: "rows", rows: 5, autofocus: true, wrap: "off", oninput };
  type(pasted);
  openDialog("paste-dialog", say("paste-title", { fleet: fleet.label }), () => [
    note(say("paste-note")),
    labelled(say("paste-rows"), h("textarea", { ...field, value: rows, placeholder: say("paste-example") })),
    h(
      "div",
      { id: "paste-preview" },
      preview.columns?.length ? columnsGrid(preview.columns) : null,
      preview.ships?.length ? shipsGrid(preview.ships) : null,
      h("div", { id: "paste-notes", role: "status" }, preview.notes?.map(note)),
      preview.refusal && h("p", { class: "refusal", role: "alert" }, preview.refusal),
    ),
    actions(button(say("paste-add"), add, { id: "paste-add", class: "main" })),
  ]);
}
