// The way from the page to Python in the single file. It takes the place of ../shared/transport.js.

import { archiveText } from "./archive.js";
import { failureOf, showFailure } from "./failure.js";
import { Storage } from "./storage.js";

export const home = "browser";

const storage = new Storage();
const listeners = [];
let status = { ready: false, storage: "ok" };
let worker, failure, settle;
let last = start();

// Returns Python's reply, once what it changed is stored. Messages wait until Python is ready, and keep their order.
// A rejection has `unreachable` if the worker is gone.
export function send(message) {
  const text = JSON.stringify(message);
  const reply = last.then(() => exchange(text));
  last = reply.catch(() => {});
  return reply;
}

// Calls the listener with { ready, storage }, at once and on each change.
export function onStatus(listener) {
  listeners.push(listener);
  listener(status);
}

// The files that the browser's storage has not taken, as [name, bytes].
export const unstoredFiles = () => storage.unstored;

function report(ready = status.ready) {
  if (ready === status.ready && storage.state === status.storage) return;
  status = { ready, storage: storage.state };
  for (const listener of listeners) queueMicrotask(() => listener(status));
}

async function ask(request) {
  const answer =
    failure ??
    (await new Promise((resolve) => {
      settle = resolve;
      worker.postMessage(request);
    }));
  if (!answer.fatal) return answer;
  failure = answer;
  throw Object.assign(new Error(answer.fatal), { unreachable: true });
}

async function exchange(message) {
  const { reply, error, files } = await ask({ message, files: await storage.pull() });
  await storage.push(files);
  report();
  if (error) throw new Error(error);
  return JSON.parse(reply);
}

function browserLanguage() {
  const known = Object.keys(JSON.parse(document.getElementById("app-words").textContent));
  return navigator.languages.map((tag) => tag.split("-")[0]).find((language) => known.includes(language)) ?? known[0];
}

async function start() {
  try {
    worker = new Worker(document.getElementById("app-worker").textContent, { type: "module" });
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = (event) => {
      failure = event.message ? failureOf(event.message) : { fatal: "The worker did not load.", cause: "blocked" };
      settle?.(failure);
    };
    storage.open();
    const archives = {};
    for (const name of ["fonts", "pyodide", "stdlib", "site"]) archives[name] = await archiveText(name);
    await ask({ archives, language: browserLanguage() });
    report(true);
  } catch (error) {
    showFailure((failure ??= failureOf(error)));
  }
}

addEventListener("beforeunload", (event) => storage.hasUnsaved && event.preventDefault());
