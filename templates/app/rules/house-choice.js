// A scenario's choice of house rules, and the way to their page and back.

import { button, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { menuField } from "../editing/fields.js";
import { asSubject, change, file } from "../editing/file.js";
import { startJob } from "../jobs/jobs.js";
import { goTo, notify } from "../shared/state.js";
import { say } from "../shared/words.js";

// For each house-rules file, the last scenario seen to use it, as {name, from}: `from` is the event that led there.
export const lastUser = new Map();

async function newFile() {
  const { name: scenario } = file;
  const job = startJob("new-rules", asSubject());
  if (!(await job.finished)) return notify(job.refusal);
  const { name } = job.news.at(-1);
  const view = file.name === scenario && (await change({ op: "set", item: "", key: "rules", value: name }));
  if (view && !view.refused) goTo(name);
}

export function rulesChoice({ rules, rules_files: files, rules_are_mine: mine, event_rules: ofEvent }) {
  const inline = rules === null;
  return [
    !inline && menuField("", "rules", rules, [["", say(ofEvent ? "event-rules" : "usual-rules")], ...files.map((name) => [name, name])], { span: 6 }),
    h(
      "div",
      { class: "span-6", key: "house-rules" },
      inline && note(say("inline-rules")),
      h(
        "div",
        { class: "row" },
        mine && button(say("edit-rules"), () => goTo(rules), { id: "edit-rules", class: "link", icon: "rename" }),
        button(say(inline ? "move-rules" : ofEvent?.apply ? "rules-from-event" : "start-new-rules"), newFile, { id: "new-rules", class: "link", icon: inline ? "rename" : "add" }),
      ),
    ),
  ];
}
