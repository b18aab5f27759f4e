// Save, undo and redo from the keyboard, on every page.

import { ask, file } from "../editing/file.js";
import { save } from "../editing/file-page.js";
import { game, playing, undo } from "../game/game-state.js";
import { stepFiles } from "../home/my-files.js";
import { $ } from "./dom.js";
import { app } from "./state.js";

/**
 * A text box. `run` numbers the keystrokes that are being typed in it: see `typed` in fields.js.
 * @typedef {HTMLElement & { run?: number | null }} TextBox
 */

/** @param {KeyboardEvent} event */
export function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (app.dialog && !$("#text-dialog"))) return;
  const key = event.key.toLowerCase();
  const step = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" && "undo";
  const target = /** @type {TextBox} */ (event.target);
  // What such a box holds is not in the file yet, so the browser's own undo is the one that is meant.
  if (step && target.matches("textarea, input:not([type])") && !("sendsAsTyped" in target.dataset)) return;
  if (key === "s" && file.view) save();
  else if (step && file.view) ask(step, step === "undo" && target.run ? { typing: target.run } : {});
  else if (step && game.address) step === "undo" && playing() && undo();
  else if (step && !file.name && !event.repeat) stepFiles(step);
  else return;
  if (step) target.run = null;
  event.preventDefault();
}
