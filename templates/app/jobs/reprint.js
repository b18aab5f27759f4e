// The reprint dialog: only the sheets that have changed since some PDFs were printed, or those of a table or a ship.

import { actions, button, iconButton, labelled, menu, note, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { file } from "../editing/file.js";
import { progress, refusal, startJob } from "./jobs.js";
import { printFields, printJobs, printOptions } from "./print-options.js";
import { busyWith } from "../shared/state.js";
import { offerSent, pickFiles } from "../shared/transfer.js";
import { say } from "../shared/words.js";

const CHUNK = 4_000_000; // bytes read at a time
const OVERLAP = 900_000; // no longer record of pages would fit in a message
const OF_ITSELF = /\/Creator \([^)]{0,40}\)|<\/dc:title>\s*<babord:pages>[0-9a-f ]*<\/babord:pages>/g;

// What a PDF says of itself, which is all that the core needs of it.
async function excerptOf(pdf) {
  const text = async (start, end) => new TextDecoder("latin1").decode(await pdf.slice(start, end).arrayBuffer());
  if ((await text(0, 4)) !== "%PDF") return "";
  const found = new Set();
  for (let at = 0; at < pdf.size; at += CHUNK) for (const [match] of (await text(at, at + CHUNK + OVERLAP)).matchAll(OF_ITSELF)) found.add(match);
  return ["%PDF", ...found].join("\n");
}

export function openReprint(title, subject, forEvent = false) {
  const wanted = { printed: [], table: null, ship: null };
  let choices, choicesFor;
  const jobs = printJobs(() => {
    if (!choices || choicesFor !== file.view?.stamp) {
      [choices, choicesFor] = [startJob("reprint-choices", subject), file.view?.stamp];
      Object.assign(wanted, { table: null, ship: null }); // they may now be others
    }
    return wanted.printed.length || wanted.table || wanted.ship ? startJob("reprint", subject, { ...printOptions(forEvent), ...wanted }) : null;
  });
  const want = (changed) => {
    Object.assign(wanted, changed);
    jobs.restart();
  };

  const addPrinted = (pdfs) =>
    busyWith(async () => {
      const given = await Promise.all(pdfs.map(async (pdf) => ({ name: pdf.name, excerpt: await excerptOf(pdf).catch(() => "") })));
      // A file that is given twice counts once.
      want({ printed: [...new Map([...wanted.printed, ...given].map((one) => [one.name + one.excerpt, one])).values()] });
    });

  function printedFiles() {
    const row = (one) => h("li", {}, h("span", {}, one.name), iconButton("close", say("remove-named", one), () => want({ printed: wanted.printed.filter((other) => other !== one) })));
    return [
      h("h3", {}, say("reprint-changed")),
      note(say(forEvent ? "reprint-changed-event" : "reprint-changed-scenario")),
      h("ul", { id: "printed" }, wanted.printed.map(row)),
      button(say("add-printed"), () => pickFiles(addPrinted, "application/pdf"), { id: "add-printed", class: "apart", icon: "open", mounted: (node) => node.focus() }),
    ];
  }

  function tableAndShip() {
    const tables = choices.news[0]?.tables ?? [];
    const ships = tables.find(({ number }) => number === wanted.table)?.ships ?? [];
    const tableChoices = [["", say("any-table")], ...tables.map(({ number, title: name }) => [number, `${number} · ${name}`])];
    return [
      h("h3", {}, say("reprint-lost")),
      h(
        "div",
        { class: "options" },
        forEvent && labelled(say("table"), menu(tableChoices, wanted.table, (table) => want({ table: Number(table) || null, ship: null }), { id: "reprint-table" }), { class: "whole" }),
        labelled(say("ship"), menu([["", say("any-ship")], ...ships], wanted.ship, (ship) => want({ ship: ship || null }), { id: "reprint-ship", disabled: !ships.length }), { class: "whole" }),
      ),
    ];
  }

  function outcome(job) {
    const told = job?.news[0];
    if (!told) return refusal(job) || progress(job, say("drawing")) || h("p", { class: "empty" }, say("reprint-what"));
    if (!told.sheets) return h("p", { id: "reprint-count", class: "empty", role: "status" }, say("reprint-nothing"));
    const pdf = job.news.find((news) => news.data);
    const columns = ["pages", forEvent && "table", "part", "replaces", "stock"].filter(Boolean);
    return [
      h(
        "div",
        { class: "stock replacements" },
        h(
          "div",
          { class: "heading" },
          h("h3", { id: "reprint-count", role: "status" }, say(told.both_sides ? "sheets-both-sides" : "sheets", { count: told.sheets })),
          actions(button(say("download-reprint"), () => offerSent(pdf), { id: "download-reprint", class: "main", icon: "download", disabled: !pdf })),
        ),
        told.not_given.map((name) => h("p", { class: "refusal" }, say("not-given", { name }))),
        h(
          "table",
          {},
          h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, say(`reprint-${column}`))))),
          h("tbody", {}, told.rows.map((row) => h("tr", {}, columns.map((column) => h("td", {}, row[column]))))),
        ),
        note(`${say("actual-size")} ${say("reprint-keep")}`),
      ),
      h("div", { class: "leaves" }, job.news.filter((news) => news.drawing).map(({ drawing }) => picture(drawing))),
    ];
  }

  function content() {
    jobs.follow();
    return h(
      "div",
      { class: "print" },
      h("div", { class: "print-options" }, printedFiles(), tableAndShip(), h("h3", {}, say("as-printed")), h("div", { class: "options" }, printFields(jobs.restart, forEvent))),
      h("div", { class: "desk", tabindex: 0, role: "group", "aria-label": say("preview") }, refusal(choices) || outcome(jobs.preview)),
    );
  }

  openDialog("reprint-dialog", say("reprint-title", { title }), content, { closed: jobs.cancel, dropped: addPrinted, wide: true });
}
