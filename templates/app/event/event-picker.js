// Choosing a table's scenario, among the user's files and the library.

import { closeDialog, openDialog, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { file } from "../editing/file.js";
import { icon } from "../shared/icons.js";
import { cardOf } from "../home/my-files.js";
import { busyWith, notify, request } from "../shared/state.js";
import { boot, choices, say } from "../shared/words.js";

const choice = (name, drawing, title, facts, onclick) =>
  h(
    "button",
    { class: "choice", key: name, "data-scenario": name, onclick },
    h("span", { class: "plate" }, drawing ? picture(drawing) : h("span", { class: "picture plain" }, icon("hexes"))),
    h("b", {}, title),
    h("span", { class: "facts" }, facts),
  );

// `chosen` is given the name by which an event refers to the scenario.
export async function openPicker(title, chosen) {
  const listing = await busyWith(() => request({ do: "files" }));
  if (!listing || !file.view) return;
  const choose = (name) => {
    closeDialog();
    chosen(name);
  };
  // Where its name would mean a file of the user's, the library's scenario can only be played as a copy.
  async function chooseCopy(name) {
    const { added, notice } = await request({ do: "copy-shipped", name });
    if (!added.length) return notify(notice);
    closeDialog();
    await chosen(added[0]);
    notify(say("plays-a-copy", { name: added[0] }));
  }
  const own = ({ name, stamp, title: known }) => {
    const card = cardOf(name, stamp);
    return choice(name, card.picture, known || name, card.valid === false ? `${name} · ${say("to-mend")}` : name, () => choose(name));
  };
  const shipped = ({ name, picture: drawing, title: titles, players, minutes, space: [width, height] }) =>
    choice(name, drawing, titles[choices.language], say("facts", { players, minutes, width, height }), () =>
      file.view.hidden.includes(name) ? busyWith(() => chooseCopy(name)) : choose(name),
    );
  const group = (label, buttons) => buttons.length > 0 && [h("h3", { key: label }, say(label)), h("div", { class: "choices", key: label }, buttons)];
  const mine = listing.files.filter(({ kind }) => kind === "scenario");
  openDialog("picker-dialog", title, () => h("div", { id: "picker" }, group("my-files", mine.map(own)), group("library", boot.library.map(shipped))), { wide: true });
}
