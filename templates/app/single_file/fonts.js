// Gives the page the fonts that the file holds for Python, so that it holds them only once.

import { archiveText, unpack } from "./archive.js";

async function load() {
  let rules = JSON.parse(document.getElementById("app-font-faces").textContent);
  for (const [path, bytes] of await unpack(await archiveText("fonts"))) {
    rules = rules.replace(path.split("/").pop(), URL.createObjectURL(new Blob([bytes], { type: "font/ttf" })));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

load().catch(console.error); // the worker needs them too, and it is its failure that the user is told of
