// The address of a game, and the buttons that lead to one.

import { button } from "../shared/controls.js";
import { say } from "../shared/words.js";

/**
 * What a game is played on: a library name or one of the user's files, and perhaps its event or one of its tables.
 * @typedef {{ shipped?: string, file?: string, event?: string | null, table?: number }} Subject
 * @typedef {{ bots: string, game: number }} Watched One of the games of the app's playtest.
 */

/** The address of the game that the page is on, without its `#`; or null on any other page. */
export function gameAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return fields.has("play") ? String(fields) : null;
}

/**
 * @param {Subject} subject
 * @param {Watched} [watched]
 */
export function goToGame({ shipped, file, event, table }, watched) {
  const fields = {
    play: shipped ?? file,
    from: event,
    table,
    bots: watched?.bots,
    seed: watched && 1,
    game: watched?.game,
  };
  const given = Object.entries(fields).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  history.pushState(null, "", `#${new URLSearchParams(given)}`);
  dispatchEvent(new Event("popstate"));
}

/**
 * `button`, with the types that its props can have.
 * @type {(label: string, run: () => unknown, props?: Record<string, unknown>) => object}
 */
export const actionButton = button;

/**
 * @param {Subject} subject
 * @param {string} title
 * @param {object} [props]
 */
export const playButton = (subject, title, props) =>
  actionButton(say("game-play"), () => goToGame(subject), {
    class: "play-it",
    icon: "play",
    "aria-label": `${say("game-play")} ${title}`,
    ...props,
  });

/**
 * @param {Subject} subject
 * @param {Watched} watched
 * @param {string} [label]
 */
export const watchButton = (subject, watched, label = say("game-watch", watched)) =>
  actionButton(label, () => goToGame(subject, watched), { class: "link watch-game", icon: "play" });
