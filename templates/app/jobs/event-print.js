// The print dialog of an event: one file for each thing that goes in the printer.

import { actions, button, note, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { progress, refusal, startJob } from "./jobs.js";
import { printFields, printJobs, printOptions } from "./print-options.js";
import { openReprint } from "./reprint.js";
import { say } from "../shared/words.js";

export function openEventPrint(title, subject) {
  const jobs = printJobs(() => startJob("event-sheets", subject, printOptions(true)));
  const save = (work, more) => () => jobs.download(work, subject, { ...printOptions(true), ...more });
  const isBusy = () => Boolean(jobs.build?.running || jobs.preview.refusal);

  const downloadButton = ({ file }, props) =>
    button(file.split("/").at(-1), save("event-pdf", { file }), { key: file, icon: "download", "data-pdf": file, "aria-label": say("download-file", { name: file }), disabled: isBusy(), ...props });

  function stock([name, files]) {
    const [{ paper, both_sides: bothSides }] = files;
    const count = files.reduce((sum, { sheets }) => sum + sheets, 0);
    const drawings = jobs.preview.news.filter((news) => news.of_file === files[0].file);
    return h(
      "li",
      { class: "stock", key: name, "data-stock": name },
      h(
        "div",
        {},
        h("h3", {}, say(`stock-${name}`, { paper })),
        h("p", { class: "facts" }, count ? say(bothSides ? "sheets-both-sides" : "sheets", { count }) : say("optional")),
        note(say(`stock-${name}-note`)),
        h("div", { class: "row" }, files.map((one) => downloadButton(one))),
      ),
      h("div", { class: "leaves" }, drawings.map(({ drawing }) => picture(drawing))),
    );
  }

  function content() {
    jobs.follow();
    const { preview, build } = jobs;
    const stocks = {};
    for (const news of preview.news) if (news.file) (stocks[news.stock] ??= []).push(news);
    return h(
      "div",
      { class: "print" },
      h(
        "div",
        { class: "print-options" },
        actions(button(say("download-event"), save("event-zip"), { id: "download-zip", class: "main", icon: "download", disabled: isBusy(), mounted: (node) => node.focus() })),
        h("div", { class: "options" }, printFields(jobs.restart, true)),
        note(say("actual-size")),
        preview.news.flatMap((news) => news.advice ?? []).map((text) => note(text)),
        progress(build, say("building")) || progress(preview, say("drawing")),
        refusal(build),
        button(say("reprint-some"), () => openReprint(title, subject, true), { id: "reprint-some", class: "link" }),
      ),
      h("div", { class: "desk", tabindex: 0, role: "group", "aria-label": say("preview") }, refusal(preview), h("ul", { id: "stocks" }, Object.entries(stocks).map(stock))),
    );
  }

  openDialog("print-dialog", title, content, { closed: jobs.cancel, wide: true });
}
