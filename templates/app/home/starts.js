// The ways to start from nothing, which the home screen offers.

import { actions, button, closeDialog, labelled, menu, note, openDialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { progress, refusal, startJob } from "../jobs/jobs.js";
import { openPrint } from "../jobs/print.js";
import { busyWith, goTo, notify, redraw, request } from "../shared/state.js";
import { boot, say } from "../shared/words.js";

// Sends a message that makes a file, and opens that file.
export const make = (message) =>
  busyWith(async () => {
    const { added, notice, lasting } = await request(message);
    if (added.length) goTo(added[0]);
    notify(notice, null, lasting);
  });

export const windChoices = () => boot.edges.map((edge) => [edge, say(edge)]);

function entry(values, key, label, changed, props) {
  const oninput = ({ target }) => (values[key] = target.value);
  return labelled(label, h("input", { id: `table-${key}`, value: values[key], oninput, onchange: changed, ...props }));
}

const tableFields = (table, winds, changed = () => {}) => [
  labelled(say("wind"), menu(winds, table.wind, (wind) => changed(Object.assign(table, { wind })), { id: "table-wind" })),
  entry(table, "hex", say("hex"), changed, { inputmode: "decimal" }),
  entry(table, "width", say("table-width"), changed, { inputmode: "decimal" }),
  entry(table, "height", say("table-height"), changed, { inputmode: "decimal" }),
];

function openRandom() {
  const [table, wanted] = [{ wind: "", width: "", height: "", hex: boot.hex }, { kind: boot.random_kinds[0] }];
  let job;
  async function invent() {
    job = startJob("invent", {}, { ...wanted, table });
    redraw();
    if (!(await job.finished)) return;
    closeDialog();
    goTo(job.news.at(-1).name);
  }
  const kinds = () => boot.random_kinds.map((kind) => [kind, say(`random-${kind}`)]);
  const content = () => [
    note(say("random-note")),
    h(
      "div",
      { class: "options" },
      labelled(say("random-kind"), menu(kinds(), wanted.kind, (kind) => (wanted.kind = kind), { id: "random-kind" }), { class: "whole" }),
      tableFields(table, [["", say("any-wind")], ...windChoices()]),
    ),
    progress(job, say("inventing")),
    refusal(job),
    actions(button(say("invent"), invent, { id: "invent", class: "main", icon: "dice", disabled: job?.running })),
  ];
  openDialog("random-dialog", say("start-random"), content, { closed: () => job?.cancel() });
}

function openBlankMat() {
  const table = { wind: boot.edges[0], width: "60", height: "55", hex: boot.hex };
  openPrint(say("start-mat"), () => ({ blank: table }), (changed) => tableFields(table, windChoices(), changed));
}

// Each has the labels `start-NAME` and `start-NAME-note`.
export const STARTS = [
  { name: "scenario", icon: "quill", run: () => make({ do: "create", kind: "scenario" }) },
  { name: "random", icon: "dice", run: openRandom },
  { name: "event", icon: "tables", run: () => make({ do: "create", kind: "event" }) },
  { name: "mat", icon: "hexes", run: openBlankMat },
  { name: "rules", icon: "scales", run: () => make({ do: "create", kind: "rules" }) },
];
