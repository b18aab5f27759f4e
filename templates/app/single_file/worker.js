// Python, away from the page so that it never freezes it. The first message starts it; each later one is for the core.

import { unpack } from "./archive.js";
import { Damaged, failureOf } from "./failure.js";
import { Folder, writeFile } from "./folder.js";
import { SITE, env, siteFiles } from "./site.js";

let bridge, folder;

// Not through a Blob, which WebKit does not let this worker read.
const importText = (bytes) => import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`);

const opened = (archive) => unpack(archive).catch((error) => Promise.reject(new Damaged(String(error))));

async function startPython(archives) {
  const pyodide = await opened(archives.pyodide);
  const [module, { loadPyodide }, { default: createPyodideModule }, stdlib, site, fonts] = await Promise.all([
    WebAssembly.compile(pyodide.get("pyodide.asm.wasm")),
    importText(pyodide.get("pyodide.mjs")),
    importText(pyodide.get("pyodide.asm.mjs")),
    ...[archives.stdlib, archives.site, archives.fonts].map(opened),
  ]);
  // Pyodide asks for two files, and is answered from here. Left to compile its own WebAssembly, it would hang if that failed.
  globalThis.fetch = async (url) => new Response(stdlib.get(String(url).split("/").pop()));
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
  });
  const loading = loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(pyodide.get("pyodide-lock.json")),
    env,
    fsInit: (FS) => siteFiles(site, fonts).forEach((bytes, name) => writeFile(FS, `${SITE}/${name}`, bytes, { canOwn: true })),
  });
  return Promise.race([loading, failed]);
}

async function start({ archives, language }) {
  const python = await startPython(archives);
  folder = new Folder(python.FS);
  // Imports make no garbage, and what they make need never be searched for any.
  const collector = python.pyimport("gc");
  collector.disable();
  bridge = python.pyimport("babord.app.single_file.bridge").Bridge(folder.path, language);
  collector.freeze();
  collector.enable();
  return {};
}

function answer({ message, files }) {
  folder.apply(files);
  try {
    return { reply: bridge.answer(message), files: folder.changes() };
  } catch (error) {
    if (error.name !== "PythonError") throw error;
    return { error: error.message, files: folder.changes() };
  }
}

onmessage = async ({ data }) => {
  try {
    postMessage(bridge ? answer(data) : await start(data));
  } catch (error) {
    postMessage(failureOf(error));
  }
};
