// The balance panel: small changes that make the open scenario even, each with a button that applies it.

import { button, note, section } from "../shared/controls.js";
import { $, h } from "../shared/dom.js";
import { change } from "../editing/file.js";
import { progress, refusal } from "./jobs.js";
import { findingList } from "./plan.js";
import { bots, currentResult } from "./playtest.js";
import { notify } from "../shared/state.js";
import { say } from "../shared/words.js";

const result = currentResult();

const inView = (node) => node.closest("section").scrollIntoView({ block: "start" });
const isUnfinished = (job) => job.running || job.done < job.of;

const played = ({ bots: between, figures, shares }) =>
  h(
    "div",
    { class: "result" },
    h("b", {}, between),
    h("span", {}, figures),
    h("div", { class: "share split" }, shares.map(([share, colour]) => h("i", { css: { width: `${100 * share}%`, background: colour } }))),
  );

function suggestion({ sentences, results, warning, change: itsChange }) {
  async function apply() {
    const isEarly = result.job && isUnfinished(result.job);
    const view = await change(itsChange);
    if (isEarly && view && !view.refused) notify(say("applied-early"));
    $("#playtest")?.focus();
  }
  return h(
    "li",
    { class: "suggestion", key: sentences.join() },
    h("div", { class: "heading" }, h("div", {}, sentences.map((sentence) => h("p", {}, sentence))), button(say("apply"), apply, { class: "apply", icon: "good", "aria-label": `${say("apply")} ${sentences.join(" ")}` })),
    results.map(played),
    warning && h("p", { class: "one-sided" }, warning),
  );
}

export function balancePanel(view) {
  const { job } = result;
  const told = !job?.refusal && job?.news.at(-1);
  const ended = told && !job.running;
  return section(
    say("balance"),
    note(say("balance-note")),
    button(say("find-changes"), () => result.start("balance", { bot: bots.name }), { id: "balance", icon: "scales", disabled: !view.valid || job?.running }),
    progress(job, say("balancing"), { mounted: inView }),
    refusal(job),
    h("div", { id: "balance-verdict", role: "status" }, ended && [isUnfinished(job) && note(say("balance-stopped")), findingList(told.findings), h("h3", { mounted: inView }, told.verdict)]),
    told &&
      h(
        "div",
        { id: "suggestions", mounted: inView },
        job.running && told.suggestions.length > 0 && note(say("best-so-far")),
        told.suggestions.length > 0 && h("ul", { mounted: inView }, told.suggestions.map(suggestion)),
        h("div", { key: "before" }, note(told.before.sentences[0]), told.before.results.map(played)),
        ended && note(told.notes.join(" ")),
      ),
  );
}
