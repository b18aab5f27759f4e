// What every page shares: redrawing, notices, the open dialog, and messages to the core.

import { send } from "./transport.js";
import { choices, say } from "./words.js";

// `notice` is {text, action?: {label, run}}. `dialog` is a function that describes it.
export const app = { ready: false, storage: "ok", unreachable: false, notice: null, dialog: null, waiting: 0 };

let draw = () => {};
let drawing = false;
export const drawWith = (drawer) => (draw = drawer);

// Removing a focused field fires events in the middle of a redraw, so a redraw asked for then comes after it.
export function redraw() {
  if (drawing) return queueMicrotask(redraw);
  drawing = true;
  try {
    draw();
  } finally {
    drawing = false;
  }
}

// An event listener that changes some state, and shows it.
export const setting = (target, changed) => () => {
  Object.assign(target, changed);
  redraw();
};

// A notice goes once it has had time to be read, or sooner if the file changes. A `lasting` one is not timed.
export function setNotice(text, action, lasting = false) {
  const notice = (app.notice = text ? { text, action } : null);
  if (text && !lasting) setTimeout(() => app.notice === notice && notify(null), 7000 + 90 * text.length);
}

export function notify(text, action, lasting) {
  setNotice(text, action, lasting);
  redraw();
}

export function showDialog(dialog) {
  const before = app.dialog;
  app.dialog = dialog;
  document.querySelector("dialog[open]")?.close(); // which gives the focus back
  before?.closed?.();
  redraw();
}

export async function request(message) {
  try {
    const reply = await send({ language: choices.language, ...message });
    if (app.unreachable) setting(app, { unreachable: false })();
    return reply;
  } catch (error) {
    if (error.unreachable) setting(app, { unreachable: true })();
    throw error;
  }
}

// Runs something that the user asked for. The page is marked busy meanwhile, and a failure is told.
export async function busyWith(work) {
  app.waiting++;
  document.body.ariaBusy = true;
  try {
    return await work();
  } catch (error) {
    if (!error.unreachable) {
      console.error(error);
      notify(say("failed"));
    }
  } finally {
    app.waiting--;
    redraw();
  }
}

// The address says what is shown, so that a reload and the browser's Back button work.
export const addressOf = (name) => (name ? `#file=${encodeURIComponent(name)}` : "#home");
export const addressed = () => new URLSearchParams(location.hash.slice(1)).get("file");

export const cameFrom = () => new URLSearchParams(location.hash.slice(1)).get("from");

// `from` is the file to come back to, in place of the home screen.
export function goTo(name, { replace = false, from } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(name) + (from ? `&from=${encodeURIComponent(from)}` : ""));
  dispatchEvent(new Event("popstate"));
}
