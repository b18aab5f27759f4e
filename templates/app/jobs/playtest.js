// The playtest panel: bot games of the open scenario.

import { button, labelled, menu, note, section } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { asSubject, file } from "../editing/file.js";
import { watchButton } from "../game/game-address.js";
import { progress, refusal, startJob } from "./jobs.js";
import { findingList, planPanel } from "./plan.js";
import { redraw } from "../shared/state.js";
import { boot, choices, say } from "../shared/words.js";

export const bots = { name: "novice" };

// Holds a job for as long as its result is true: until the scenario, its house rules, the bots or the language change.
export function currentResult() {
  let job, madeFor;
  const now = () => [file.name, file.view?.stamp, choices.language, bots.name].join();
  addEventListener("popstate", () => job?.running && job.cancel()); // no search runs on behind another page
  return {
    start(work, options) {
      job?.cancel();
      [job, madeFor] = [startJob(work, asSubject(), options), now()];
      redraw();
    },
    get job() {
      if (job?.running && madeFor !== now()) job.cancel();
      return madeFor === now() ? job : null;
    },
  };
}

const result = currentResult();

export const currentPlan = () => result.job?.news.at(-1)?.plan;

const share = ({ name, figures, share: part, colour }) =>
  h("div", { class: "result" }, h("b", {}, name), h("span", {}, figures), h("div", { class: "share" }, h("i", { css: { width: `${100 * part}%`, background: colour ?? "" } })));

const inSight = (node) => node.parentNode.scrollIntoView({ block: "nearest" });

export function playtestPanel(view) {
  const { job } = result;
  const told = job?.news.at(-1);
  const chosen = (name) => {
    bots.name = name;
    redraw();
  };
  const watch = (game, label) => watchButton(asSubject(), { bots: bots.name, game }, label);
  return section(
    say("playtest"),
    note(say(view.valid ? "playtest-note" : "needs-valid")),
    h(
      "div",
      { class: "row ends" },
      labelled(say("bots"), menu(boot.bots.map((name) => [name, say(`bot-${name}`)]), bots.name, chosen, { id: "bots" })),
      button(say("play"), () => result.start("playtest", { bot: bots.name }), { id: "playtest", class: "main", icon: "dice", disabled: !view.valid || job?.running }),
    ),
    progress(job, say("playing", { games: job?.done, of: job?.of || "…" })),
    refusal(job),
    told && h("div", { id: "results" }, told.results.map(share), told.length.map((line) => h("p", {}, line))),
    h("div", { id: "verdict", role: "status" }, told?.plan && [findingList(told.findings, watch, told.plan), told.verdicts.map((verdict) => h("h3", { mounted: inSight }, verdict))]),
    told?.plan && watch(told.plan.games[0].number, say("game-watch-typical")),
    told && !job.running && note(`${told.heading} ${told.caveat}`),
    told?.plan && planPanel(told.plan),
  );
}
