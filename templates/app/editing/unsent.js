// Changes that the core never got, because it had stopped. Only the core can put them in the file's text, so they are
// kept to be sent when it is back, and a download made meanwhile lists them.

import { boot, choices, say } from "../shared/words.js";

const itemsOf = (value) => (value && typeof value === "object" ? [...(value.id ? [value] : []), ...Object.values(value).flatMap(itemsOf)] : []);
const idsOf = (view) => [...new Set(itemsOf(view).map(({ id }) => id))];
const mapped = (changes, each) => changes.map((change) => Object.fromEntries(Object.entries(change).map(([name, value]) => [name, each(value)])));

// An id lasts only as long as the core. An item's rank in the view is the same for as long as the text is.
export const withoutIds = (changes, view) => mapped(changes, (value) => (idsOf(view).includes(value) ? { rank: idsOf(view).indexOf(value) } : value));
export const withIds = (changes, view) => mapped(changes, (value) => (value?.rank === undefined ? value : (idsOf(view)[value.rank] ?? "")));

function inWords({ op, item, key, language, ...details }, view) {
  const label = (name) => boot.labels[choices.language][name];
  const told = (value, name) =>
    name === "at" ? say("unsent-at", { column: value[0], row: value[1] })
    : name === "hexes" ? value.map((at) => told(at, "at")).join("; ")
    : (itemsOf(view).find(({ id }) => id === value)?.label ?? (typeof value === "object" ? JSON.stringify(value) : value));
  const what = key ? (label(key) ?? key) : (label(`unsent-${op}`) ?? `${say("unsent-change")} (${op})`);
  const values = Object.entries(details).map(([name, value]) => told(value, name));
  return [[item && told(item), language ? `${what} (${language})` : what].filter(Boolean).join(", "), values.join(", ")].filter(Boolean).join(": ");
}

// The file's text, with the changes that it lacks as comments at its end.
export function rescueText(changes, view) {
  const retyped = changes.findLastIndex(({ op }) => op === "replace-text");
  const [text, missed] = [changes[retyped]?.text ?? view.text, changes.slice(retyped + 1)];
  if (!missed.length) return text;
  const lines = [say("unsent-note"), ...missed.map((change) => `- ${inWords(change, view)}`)].flatMap((line) => line.split(/[\r\n\u0085\u2028\u2029]/));
  return `${text}\n${lines.map((line) => `# ${line}\n`).join("")}`;
}
