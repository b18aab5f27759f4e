// The two rules pages that the open house rules or a game's scenario give, to look at and to download.

import { actions, button, labelled, menu, note, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { file } from "../editing/file.js";
import { progress, refusal, startJob } from "../jobs/jobs.js";
import { keep, kit, printOptions } from "../jobs/print-options.js";
import { redraw } from "../shared/state.js";
import { offerSent } from "../shared/transfer.js";
import { boot, languageChoices, say } from "../shared/words.js";

export function openRulesPages(subject) {
  let job, madeFor;
  kit.language = null;
  const option = (label, key, choices) => labelled(say(label), menu(choices, printOptions()[key], (value) => redraw(keep(key, value)), { id: label }));

  function content() {
    const now = JSON.stringify([file.view?.stamp, printOptions()]);
    if (madeFor !== now) {
      madeFor = now;
      job?.cancel();
      job = startJob("rules-pages", subject(), printOptions());
    }
    const download = async () => (await job.finished) && offerSent(job.news.at(-1));
    const sheets = job.news.filter((news) => news.drawing).map(({ drawing }) => h("div", { class: "sheet" }, picture(drawing)));
    return h(
      "div",
      { class: "print" },
      h(
        "div",
        { class: "print-options" },
        actions(button(say("download-pages"), download, { id: "download-pdf", class: "main", icon: "download", disabled: Boolean(job.refusal), mounted: (node) => node.focus() })),
        h("div", { class: "options" }, option("paper", "paper", boot.papers.map((paper) => [paper, paper])), option("kit-language", "kit_language", languageChoices()), option("ink", "ink", boot.inks.map((ink) => [ink, say(`ink-${ink}`)]))),
        note(say("pages-note")),
        progress(job, say("drawing")),
      ),
      h("div", { id: "pages", class: "two", tabindex: 0, role: "group", "aria-label": say("preview") }, refusal(job), sheets),
    );
  }

  openDialog("rules-pages", say("pages-title"), content, { closed: () => job?.cancel(), wide: true });
}
