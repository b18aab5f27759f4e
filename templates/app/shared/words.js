// What came with the page, the choices that the browser remembers, and the labels in the chosen language.

// The single file holds this data gzipped, since the library's pictures are most of it.
async function bootText({ type, textContent }) {
  if (type === "application/json") return textContent;
  if (!window.DecompressionStream) return new Promise(() => {}); // the page has said that the browser is too old
  const bytes = Uint8Array.from(atob(textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
}

export const boot = JSON.parse(await bootText(document.getElementById("boot")));

// A browser may refuse storage, or have no room: choices then last as long as the page.
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`babord.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`babord.${name}`);
    else localStorage.setItem(`babord.${name}`, JSON.stringify(value));
  } catch {
    // See `recall`.
  }
}

const known = (code) => Object.hasOwn(boot.languages, code);
const inAmerica = /-(US|CA)$/.test(navigator.language);

export const choices = { paper: inAmerica ? "Letter" : "A4", ink: "colour", double_sided: false, margin: "", ...recall("choices") };
if (!boot.papers.includes(choices.paper)) choices.paper = "A4";
if (!known(choices.language)) choices.language = navigator.languages.map((tag) => tag.split("-")[0]).find(known) ?? "en";

export function choose(changed) {
  Object.assign(choices, changed);
  remember("choices", { ...recall("choices"), ...changed });
}

// In a label, `{count:ship|ships}` agrees with a number.
export function say(name, details = {}) {
  const { singular } = boot.languages[choices.language];
  return boot.labels[choices.language][name].replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, key, one, many) =>
    one === undefined ? details[key] : singular.includes(String(details[key])) ? one : many,
  );
}

export const languageChoices = () => Object.entries(boot.languages).map(([code, { name }]) => [code, name]);
