// The home screen. All but the user's files came with the page, so it shows before the core is ready.

import { button, menu, note, picture } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { openEventPrint } from "../jobs/event-print.js";
import { ask, file } from "../editing/file.js";
import { goToGame, playButton } from "../game/game-address.js";
import { ask as askGame, game } from "../game/game-state.js";
import { icon } from "../shared/icons.js";
import { listFiles, myFiles } from "./my-files.js";
import { openPrint } from "../jobs/print.js";
import { make, STARTS } from "./starts.js";
import { app, busyWith, notify } from "../shared/state.js";
import { boot, choices, choose, languageChoices, say } from "../shared/words.js";

export function languageMenu() {
  const chosen = (language) => {
    choose({ language });
    notify(null);
    if (file.name) ask("view");
    else if (game.address) askGame("view");
    else busyWith(listFiles);
  };
  return menu(languageChoices(), choices.language, chosen, { id: "language", "aria-label": say("page-language") });
}

const start = ({ name, icon: symbol, run }) =>
  h("button", { id: `start-${name}`, class: "start", onclick: run }, icon(symbol), h("span", {}, h("b", {}, say(`start-${name}`)), h("small", {}, say(`start-${name}-note`))));

function shippedCard({ name, title: titles, is_lesson }, pictures, facts, summary, openDialog) {
  const title = titles[choices.language];
  const print = () => openDialog(title);
  return h(
    "li",
    { class: "card", key: name, "data-shipped": name },
    h("div", { class: "plate", onclick: is_lesson ? () => goToGame({ shipped: name }) : print }, pictures),
    h("h3", {}, title),
    h("p", { class: "facts" }, facts),
    h("p", { class: "summary" }, summary),
    h(
      "div",
      { class: "row" },
      playButton({ shipped: name }, title, is_lesson && { class: "main play-it" }),
      button(say("print"), print, { class: "print-it", icon: "print", "aria-label": `${say("print")} ${title}` }),
      button(say("change-copy"), () => make({ do: "copy-shipped", name }), { class: "link copy-it", "aria-label": `${say("change-copy")} ${title}` }),
    ),
  );
}

function shipped(entry) {
  const { name, summary, players, minutes, space } = entry;
  const facts = say("facts", { players, minutes, width: space[0], height: space[1] });
  return shippedCard(entry, picture(entry.picture), facts, summary[choices.language], (title) => openPrint(title, () => ({ shipped: name })));
}

function shippedEvent(entry) {
  const { name, tables, players } = entry;
  const pictures = boot.library.filter((one) => tables.includes(one.name)).slice(0, 4).map((one) => picture(one.picture));
  const facts = `${say("kind-event")} · ${say("event-facts", { count: tables.length, players })}`;
  return shippedCard(entry, h("div", { class: "mosaic" }, pictures), facts, say("sample-event"), (title) => openEventPrint(title, { shipped: name }));
}

function rhumbLines() {
  const angles = Array.from({ length: 32 }, (_, point) => (point * Math.PI) / 16);
  const d = angles.map((angle) => `M0 0L${2000 * Math.cos(angle)} ${2000 * Math.sin(angle)}`).join("");
  return h("svg", { class: "rhumbs", "aria-hidden": true }, h("svg", { x: "50%", y: "50%", overflow: "visible" }, h("path", { d })));
}

export const homeScreen = () =>
  h(
    "div",
    { id: "home" },
    h(
      "header",
      { class: "masthead" },
      rhumbLines(),
      picture(boot.fleet[0], "squadron"),
      h("div", { class: "cartouche" }, h("h1", {}, "Bâbord toute\u00a0!"), h("p", {}, say("tagline"))),
      picture(boot.fleet[1], "squadron facing"),
      languageMenu(),
    ),
    h(
      "main",
      {},
      h("div", { class: "starts" }, STARTS.map(start)),
      myFiles(),
      h("section", { id: "library" }, h("div", { class: "heading" }, h("h2", {}, say("library"))), note(say("library-note")), h("ul", { class: "cards" }, boot.library.map(shipped), boot.events.map(shippedEvent))),
      !app.ready && app.waiting > 1 && !app.dialog && h("p", { id: "kept", class: "toast", role: "status" }, say("click-kept")),
    ),
  );
