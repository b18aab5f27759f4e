// The open file's problems. Each leads to what is at fault: a field, the file's text, or another file.

import { button } from "../shared/controls.js";
import { h, worded } from "../shared/dom.js";
import { focusField } from "./fields.js";
import { change, file } from "./file.js";
import { icon } from "../shared/icons.js";
import { goTo } from "../shared/state.js";
import { openText } from "./text-page.js";
import { say } from "../shared/words.js";

// `reveal` brings a problem's item on screen, as by opening its tab.
export function problemList(reveal = () => {}) {
  const { valid, kind } = file.view;
  const problems = file.view.problems.filter(({ repeat }) => !repeat);
  const follow = async (problem) => {
    if (problem.file) return goTo(problem.file, { from: kind === "event" && file.name });
    if (problem.item === null) return openText(problem.line);
    await reveal(problem);
    if (!focusField(problem.item, problem.key)) openText(problem.line);
  };
  const item = (problem) =>
    h(
      "li",
      { class: problem.severity, "data-code": problem.code },
      h(
        "button",
        { onclick: () => follow(problem) },
        icon(problem.severity),
        h("span", {}, h("strong", {}, worded(problem.message)), " ", h("small", {}, problem.where), h("span", { class: "hint" }, worded(problem.hint))),
      ),
      problem.mend && button(problem.mend.label, () => change(problem.mend.change), { class: "link mend" }),
    );
  const clear = h("li", { class: "clear" }, icon("good"), say(kind === "rules" ? "no-problem" : "all-clear"));
  return h(
    "section",
    { id: "checks", "aria-label": say("problems") },
    problems.length > 0 && h("h2", {}, say("problem-count", { count: problems.length })),
    h("ul", { id: "problems", "aria-live": "polite" }, problems.length || !valid ? problems.map(item) : clear),
  );
}
