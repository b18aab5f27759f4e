// Run by Node, in a folder that holds Pyodide and site.zip. It writes prepared.zip: see babord/app/single_file/precompile.py.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
import { SITE, env } from "./site.js";

try {
  const python = await loadPyodide({ env });
  python.unpackArchive(new Uint8Array(readFileSync("site.zip")), "zip", { extractDir: SITE });
  python.pyimport("importlib").invalidate_caches();
  python.pyimport("babord.app.single_file.precompile").prepare(SITE, "/prepared.zip");
  writeFileSync("prepared.zip", python.FS.readFile("/prepared.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
