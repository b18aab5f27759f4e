// The reprint dialog: only the sheets that have changed since some PDFs were printed, or those of a table or a ship.

import { actions, button, iconButton, labelled, menu, note, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { file } from "../editing/file.js";
import { progress, refusal, startJob } from "./jobs.js";
import { printFields, printJobs, printOptions } from "./print-options.js";
import { sendPrinted } from "./printed-files.js";
import { busyWith } from "../shared/state.js";
import { offerSent, pickFiles } from "../shared/transfer.js";
import { say } from "../shared/words.js";

export function openReprint(title, subject, forEvent = false) {
  const wanted = { printed: [], table: null, ship: null };
  const [sent, own] = [new Map(), {}];
  let choices, choicesFor, inForce, unread;
  const jobs = printJobs(() => {
    if (!choices || choicesFor !== file.view?.stamp) {
      [choices, choicesFor] = [startJob("reprint-choices", subject), file.view?.stamp];
      Object.assign(wanted, { table: null, ship: null }); // they may now be others
    }
    if (!wanted.printed.length) inForce = null;
    return wanted.printed.length || wanted.table || wanted.ship ? startJob("reprint", subject, { usual: printOptions(forEvent), ...own, ...wanted }) : null;
  });
  const want = (changed) => {
    Object.assign(wanted, changed);
    jobs.restart();
  };

  const addPrinted = (files) =>
    busyWith(async () => {
      unread = [];
      for (const one of files) {
        const [key, result] = [`${one.name} ${one.size} ${one.lastModified}`, await sendPrinted(one)];
        if (result.notice) unread.push(result.notice);
        else {
          // A file that is given twice counts once.
          wanted.printed = [...wanted.printed.filter((other) => other !== sent.get(key)), result];
          sent.set(key, result);
        }
      }
      jobs.restart();
    });

  function printedFiles() {
    const row = (one) => h("li", {}, h("span", {}, one.name), iconButton("close", say("remove-named", one), () => want({ printed: wanted.printed.filter((other) => other !== one) })));
    return [
      h("h3", {}, say("reprint-changed")),
      note(say(forEvent ? "reprint-changed-event" : "reprint-changed-scenario")),
      h("ul", { id: "printed" }, wanted.printed.map(row)),
      unread?.map((text) => h("p", { class: "refusal", role: "alert" }, text)) ?? [],
      button(say("add-printed"), () => pickFiles(addPrinted, "application/pdf,application/zip,application/x-zip-compressed"), { id: "add-printed", class: "apart", icon: "open", mounted: (node) => node.focus() }),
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
        labelled(say("ship"), menu([["", say(wanted.table ? "whole-table" : "any-ship")], ...ships], wanted.ship, (ship) => want({ ship: ship || null }), { id: "reprint-ship", disabled: !ships.length }), { class: "whole" }),
      ),
    ];
  }

  function onePdf(name, index, job) {
    const [told] = job.news;
    const pdf = job.news.find((news) => news.data && news.name === name);
    const columns = ["pages", forEvent && "table", "part", "replaces", "stock"].filter(Boolean);
    const atHome = !index && told.at_home > 0;
    const heading = atHome ? say(told.both_sides ? "sheets-both-sides" : "sheets", { count: told.at_home }) : say("reprint-map");
    return h(
      "div",
      { class: "stock replacements", key: name },
      h(
        "div",
        { class: "heading" },
        h("h3", { id: index ? null : "reprint-count", role: "status" }, heading),
        actions(button(atHome ? say("download-reprint") : name, () => offerSent(pdf), { id: index ? null : "download-reprint", class: "main", icon: "download", disabled: !pdf })),
      ),
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, say(`reprint-${column}`))))),
        h("tbody", {}, told.rows.filter((row) => row.file === name).map((row) => h("tr", {}, columns.map((column) => h("td", {}, row[column]))))),
      ),
      note(`${say("actual-size")} ${say("reprint-keep")}`),
    );
  }

  function outcome(job) {
    const told = job?.news[0];
    if (!told) return refusal(job) || progress(job, say("drawing")) || h("p", { class: "empty" }, say("reprint-what"));
    return [
      told.warnings.map((text) => h("p", { class: "refusal" }, text)),
      !told.sheets && h("p", { id: "reprint-count", class: "empty", role: "status" }, say("reprint-nothing")),
      [...new Set(told.rows.map((row) => row.file))].map((name, index) => onePdf(name, index, job)),
      h("div", { class: "leaves" }, job.news.filter((news) => news.drawing).map(({ drawing }) => picture(drawing))),
    ];
  }

  function asPrinted() {
    const told = jobs.preview?.news[0];
    inForce = told?.options ?? inForce;
    const fields = printFields(jobs.restart, forEvent, { ...printOptions(forEvent), ...inForce, ...own }, (key, value) => (own[key] = value));
    return [h("h3", {}, say("as-printed")), note(told?.options_note), h("div", { class: "options" }, fields)];
  }

  function content() {
    jobs.follow();
    return h(
      "div",
      { class: "print" },
      h("div", { class: "print-options" }, printedFiles(), tableAndShip(), asPrinted()),
      h("div", { class: "desk", tabindex: 0, role: "group", "aria-label": say("preview") }, refusal(choices) || outcome(jobs.preview)),
    );
  }

  openDialog("reprint-dialog", say("reprint-title", { title }), content, { closed: jobs.cancel, dropped: addPrinted, wide: true });
}
