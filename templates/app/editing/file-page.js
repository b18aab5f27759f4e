// What surrounds the page of any kind of file: its bar, saving, and what to do when a save cannot be made.

import { answer, banner, button, closeDialog, iconButton, openQuestion } from "../shared/controls.js";
import { $, h } from "../shared/dom.js";
import { ask, file, hasUnsent } from "./file.js";
import { languageMenu } from "../home/home.js";
import { icon } from "../shared/icons.js";
import { noteBanners } from "./notes.js";
import { PAGES } from "./pages.js";
import { rescueButton } from "../shared/rescue.js";
import { addressOf, app, cameFrom } from "../shared/state.js";
import { openText, textEditor } from "./text-page.js";
import { download } from "../shared/transfer.js";
import { home } from "../shared/transport.js";
import { say } from "../shared/words.js";

const page = () => PAGES[file.view?.kind];

file.shown = (action) => page()?.shown?.(action) ?? {};
file.received = (view) => {
  if (view.editable) page()?.received?.(view);
  if (!view.conflict && $("#conflict-dialog")) closeDialog();
};

// It opens only when asked for, or by a save: the user may be typing.
function openConflict() {
  const over = file.view.conflict;
  const answers = [answer("take-disk", () => ask("take-disk")), answer("keep-mine", () => save({ over })), answer("keep-both", () => ask("keep-both"), { class: "main" })];
  openQuestion("conflict-dialog", say("conflict-title"), say("conflict"), answers);
}

function openProtected(extra) {
  const answers = [answer("replace-anyway", () => save({ ...extra, force: true })), answer("save-copy", () => ask("save-copy"), { class: "main" })];
  openQuestion("protected-dialog", say("protected-title"), say("protected", { name: file.name }), answers);
}

export async function save(extra = {}) {
  const view = await ask("save", extra);
  if (view?.protected) openProtected(extra);
  else if (view?.conflict && !view.failure) openConflict();
}

export const isUnsaved = () => Boolean(file.view?.dirty || file.unsent.length || (home === "disk" && hasUnsent()));

function savedState(view) {
  const lost = home === "browser" && app.storage !== "ok";
  const unsaved = isUnsaved() || view.new || view.gone || lost;
  return h("span", { id: "saved", class: unsaved ? "unsaved" : null }, say(unsaved ? "unsaved" : home === "browser" ? "kept" : "saved"));
}

function bar(view) {
  const repeats = { "data-repeats": true };
  const back = say(cameFrom() ? "back-to-event" : "go-home");
  return h(
    "header",
    { class: "bar" },
    h("a", { id: "go-home", href: addressOf(cameFrom()), "aria-label": back }, icon("back"), h("span", {}, back)),
    h("div", { class: "name" }, h("h1", {}, view?.title || file.name), h("p", {}, h("span", { id: "file" }, file.name), view && savedState(view))),
    view &&
      h(
        "div",
        { class: "row" },
        iconButton("undo", say("undo"), () => ask("undo"), { id: "undo", disabled: !view.can_undo, ...repeats }),
        iconButton("redo", say("redo"), () => ask("redo"), { id: "redo", disabled: !view.can_redo, ...repeats }),
        iconButton("text", say("file-text"), () => openText(), { id: "show-text" }),
        iconButton("download", say("download-file", { name: file.name }), () => download(file.name), { id: "download" }),
        languageMenu(),
        home === "disk" && button(say("save"), () => save(), { id: "save", disabled: view.text === null }),
        view.editable && page()?.buttons?.(view),
      ),
  );
}

function stateBanner(view) {
  if (view.conflict) return banner("conflict", say("conflict-title"), button(say("decide"), openConflict, { id: "decide" }));
  if (view.gone) return banner("gone", say("file-gone"), button(say("put-back"), () => save()));
  return view.resumed && banner("draft", say("draft"), button(say("save"), () => save()), !view.new && button(say("discard"), () => ask("take-disk"), { id: "discard" }));
}

export function filePage() {
  const { view } = file;
  const body = () => (view.editable && page() && !file.asText ? page().draw(view) : h("main", { id: "as-text" }, !$("#text-dialog") && textEditor()));
  return h(
    "div",
    { id: "file-page", key: file.openedAs },
    bar(view),
    file.failure && banner("failure", file.failure, rescueButton(file.name, view.text ?? undefined)),
    view && stateBanner(view),
    view && noteBanners(view),
    h("div", { class: "body", inert: app.unreachable }, view ? body() : h("main", { class: "loading" }, h("p", { role: "status" }, say("starting")))),
  );
}
