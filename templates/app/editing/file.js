// The open file, of any kind: its view, and the changes sent to the core, which holds its text and all the rules.

import { keepOnlyUnsaved, noteUnsaved } from "../shared/rescue.js";
import { app, busyWith, cameFrom, goTo, notify, redraw, request, setNotice } from "../shared/state.js";
import { upload } from "../shared/transfer.js";
import { rescueText, withIds, withoutIds } from "./unsent.js";
import { choices, recall, remember, say } from "../shared/words.js";

// `shown` returns what the kind's page already has or has selected. `received` lets it keep part of a view.
// `openedAs` stays as it is when another tab renames the file. `event` is the one that it was opened from.
export const file = { name: null, openedAs: null, event: null, view: null, selected: null, failure: "", asText: false, unsent: [], shown: () => ({}), received() {} };

const TAB = Math.random().toString(36).slice(2);
let queue = Promise.resolve();
let waiting = [];

const draftKey = () => `draft.${file.view.path}`;
let hasLeftDraft = false;
export const hasUnsent = () => file.unsent.length > 0 || waiting.some(({ action }) => action === "change");
export const asSubject = () => ({ file: file.name, event: file.event });
export const settled = () => queue;

// Lets the fields show the file again: all of them, or all but the one that is being typed in.
export function releaseFields(all = false) {
  if (!all && hasUnsent()) return;
  for (const field of document.querySelectorAll("[data-field]")) {
    if (all || field !== document.activeElement || !field.run) field.edited = field.run = null;
  }
}

// The changes that the core never got, oldest first. Of a run of keystrokes, only the last counts.
const unsentChanges = () =>
  file.unsent.filter(({ extra }, index, all) => !extra.typing || all[index + 1]?.extra.typing !== extra.typing).map(({ extra }) => extra.change);

// The core keeps unsaved work. Only the changes that it never got are left in the browser, with the text they apply to.
function keepUnsaved() {
  const { view, unsent } = file;
  const rescue = view.dirty || unsent.length ? rescueText(unsentChanges(), view) : null;
  noteUnsaved(file.name, rescue);
  if (unsent.length || hasLeftDraft) remember(draftKey(), unsent.length ? { text: view.text, changes: withoutIds(unsentChanges(), view), rescue } : null);
  hasLeftDraft = unsent.length > 0;
}

// Those changes are made if the text is still the same. If not, they become a file of their own, and replace nothing.
async function takeUpDraft(view) {
  const key = draftKey();
  const draft = recall(key);
  if (!draft?.changes) return;
  if (draft.text === view.text) for (const missed of withIds(draft.changes, view)) change(missed);
  else {
    const { added } = await upload(new File([draft.rescue ?? draft.text], view.name.replace(/(\.ya?ml)?$/i, ".yaml")));
    if (!added.length) return;
    notify(say("draft-as-file", { name: view.name, new: added[0] }), null, true);
  }
  remember(key, null);
}

function receive(view, asked) {
  const before = file.view;
  file.view = view;
  if (view.name !== file.name) {
    file.name = view.name;
    goTo(view.name, { replace: true, from: cameFrom() });
    view.notice ||= say("renamed-elsewhere", view);
  }
  keepOnlyUnsaved(view.unsaved_files);
  keepUnsaved();
  if (view.from_elsewhere) {
    // What was typed over the old content must not be written over the new.
    const typedOver = waiting.filter(({ action }) => action === "change");
    for (const later of typedOver) later.dropped = true;
    if (typedOver.length) view.notice = say("stale");
  }
  if (view.from_elsewhere || ["undo", "redo", "take-disk", "keep-both"].includes(asked.action)) releaseFields(true);
  const tellsOfDroppedKeys = asked.extra.typing && app.notice?.text === say("stale"); // the next key must not wipe that
  if (view.notice || (before && view.stamp !== before.stamp && !tellsOfDroppedKeys)) setNotice(view.notice);
  if (view.failure || !view.dirty) file.failure = view.failure;
  if (view.select) file.selected = view.select;
  file.received(view);
  if (!before) busyWith(() => takeUpDraft(view));
  if (view.go_to) goTo(view.go_to);
}

async function exchange(asked) {
  const { name, action, dropped } = asked;
  asked.sent = true;
  const isOpen = () => asked.openedAs === file.openedAs;
  try {
    const extra = (asked.extra = typeof asked.extra === "function" ? isOpen() && asked.extra() : asked.extra);
    if (dropped || !extra) return null;
    const version = (isOpen() ? file.view?.version : asked.version) ?? 0;
    const shown = isOpen() ? { paper: choices.paper, selected: file.selected, ...file.shown(action) } : {};
    const view = await request({ do: "file", name, event: asked.event, action, tab: TAB, version, shown, details: extra });
    if (isOpen() && !view.kind && view.refused) {
      goTo(null, { replace: true });
      notify(view.notice);
    }
    return isOpen() && !view.unchanged ? view : null;
  } catch (error) {
    if (error.unreachable && action === "change" && isOpen()) {
      file.unsent.push(asked);
      keepUnsaved();
    }
    throw error;
  } finally {
    waiting = waiting.filter((other) => other !== asked);
  }
}

// Messages go one at a time, so that each starts from the result of the last. `extra` may be a function, called then.
export function ask(action, extra = {}) {
  const asked = { name: file.name, openedAs: file.openedAs, event: file.event, version: file.view?.version, action, extra };
  waiting.push(asked);
  const turn = queue.then(async () => {
    const view = await exchange(asked);
    if (view) receive(view, asked);
    releaseFields();
    return view;
  });
  queue = turn.catch(() => {});
  if (action === "draw") return turn.then(redraw, () => {});
  return action === "poll" ? turn : busyWith(() => turn);
}

// `typing` numbers a run of keystrokes in one field. They are undone together, and only the latest need be sent.
export function change(fields, typing = 0) {
  const [last, focused] = [waiting.at(-1), document.activeElement];
  // A finger on the map leaves the focus in a field, which must show this change too.
  if (focused?.run && focused.run !== typing) focused.run = null;
  if (typing && last?.extra.typing === typing && !last.sent) last.dropped = true;
  return ask("change", typeof fields === "function" ? () => fields() && { change: fields() } : { change: fields, typing });
}

export function select(id) {
  file.selected = id;
  redraw();
  return ask("view");
}

export function open(name) {
  Object.assign(file, { name, openedAs: name, event: cameFrom(), view: null, selected: null, failure: "", asText: false, unsent: [] });
  hasLeftDraft = false;
  return name && ask("view");
}

// Follows changes made elsewhere, and sends again what the core missed while it could not be reached.
export async function keepInStep() {
  if (waiting.length) return;
  if (await ask("poll")) redraw();
  for (const { action, extra } of file.unsent.splice(0)) ask(action, extra);
}
