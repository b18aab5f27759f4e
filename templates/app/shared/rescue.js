// The text of each file that is not saved. The page holds them, so it can offer them once the core has stopped.

import { banner, button } from "./controls.js";
import { worded } from "./dom.js";
import { offerFile } from "./transfer.js";
import { home, unstoredFiles } from "./transport.js";
import { say } from "./words.js";

/** @type {Map<string, string>} */
const texts = new Map();

export const hasUnsavedFiles = () => texts.size > 0;

/**
 * @param {string} name
 * @param {string | null} text Null if the file has no unsaved work.
 */
export function noteUnsaved(name, text) {
  if (text === null) texts.delete(name);
  else texts.set(name, text);
}

/** @param {string[]} names The only files that still have unsaved work. */
export function keepOnlyUnsaved(names) {
  for (const name of texts.keys()) if (!names.includes(name)) texts.delete(name);
}

/**
 * @param {string} name
 * @param {string | Uint8Array | undefined} content
 */
export const rescueButton = (name, content = texts.get(name)) =>
  content !== undefined &&
  button(say("rescue", { name }), () => offerFile(content, name), { key: name, class: "rescue", icon: "download" });

/** The banner that says that the core has stopped, with a button for each file that would otherwise be lost. */
export function stoppedBanner() {
  /** @type {[string, string | Uint8Array][]} */
  const files = [...unstoredFiles(), ...texts];
  const buttons = [...new Map(files)].map(([name, content]) => rescueButton(name, content));
  const told = `${say(`offline-${home}`)} ${say(buttons.length ? "offline-unsaved" : "offline-saved")}`;
  return banner("offline", worded(told), buttons);
}
