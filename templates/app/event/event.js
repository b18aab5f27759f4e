// The event page: its tables, and its forms beside them.

import { clubForm } from "../editing/club.js";
import { button, including, note, section } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { openEventPrint } from "../jobs/event-print.js";
import { tablesDesk } from "./event-tables.js";
import { fields, menuField, numberField, wordsField } from "../editing/fields.js";
import { file } from "../editing/file.js";
import { problemList } from "../editing/problems.js";
import { openReprint } from "../jobs/reprint.js";
import { notify } from "../shared/state.js";
import { boot, languageChoices, say } from "../shared/words.js";

function eventForm(view) {
  const rules = [["", say("usual-rules")], ...view.rules_files.map((name) => [name, name])];
  return section(
    say("the-event"),
    fields(
      wordsField("", "event", view.names, { label: say("name") }),
      menuField("", "language", view.language, languageChoices(), { span: 3 }),
      menuField("", "paper", view.paper, including(view.paper, boot.papers.map((paper) => [paper, paper])), { span: 3 }),
      view.rules === null ? h("div", { class: "span-6" }, note(say("event-inline-rules"))) : menuField("", "rules", view.rules, rules, { span: 6 }),
    ),
  );
}

function giveaways(view) {
  const row = (key) => [
    h("p", { class: "giveaway span-2", key }, h("b", {}, say(`give-${key}`)), h("small", {}, say(`give-${key}-note`))),
    Object.entries(view[key]).map(([language, copies]) => {
      const label = boot.languages[language].name;
      return numberField("", `${key}-${language}`, copies, { label, placeholder: 0, "aria-label": `${say(`give-${key}`)} (${label})` });
    }),
  ];
  return section(say("giveaways"), fields(["handouts", "take_home"].map(row)));
}

const ifValid = (open) => () => (file.view.valid ? open(file.view.title, { file: file.name }) : notify(say("needs-valid")));

export const eventPage = {
  buttons: (view) => [
    button(say("reprint"), ifValid((title, subject) => openReprint(title, subject, true)), { id: "reprint" }),
    button(say("print"), ifValid(openEventPrint), { id: "print", class: view.valid ? "main" : null, icon: "print" }),
  ],

  draw: (view) =>
    h("main", { id: "event" }, tablesDesk(view), h("div", { class: "side" }, h("div", { id: "forms" }, eventForm(view), giveaways(view), clubForm(view)), problemList())),
};
