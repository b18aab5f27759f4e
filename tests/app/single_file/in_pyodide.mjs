// node in_pyodide.mjs BABORD_HTML FOLDER: runs FOLDER/script.py there, in the Python that the single file holds.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, folder] = process.argv.slice(2);
const own = (name) => import(`data:text/javascript;base64,${readFileSync(new URL(`../../../templates/app/single_file/${name}`, import.meta.url), "base64")}`);
const [{ unpack }, { writeFile }, { SITE, env, siteFiles }] = await Promise.all(["archive.js", "folder.js", "site.js"].map(own));
const html = readFileSync(file, "utf8");
const archive = (name) => unpack(html.split(`id="app-archive-${name}">`)[1].split("<", 1)[0]);

for (const [name, bytes] of [...(await archive("pyodide")), ...(await archive("stdlib"))]) writeFileSync(`${folder}/${name}`, bytes);
const site = siteFiles(await archive("site"), await archive("fonts"));
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const python = await loadPyodide({ env, fsInit: (FS) => site.forEach((bytes, name) => writeFile(FS, `${SITE}/${name}`, bytes)) });
python.mountNodeFS((python.FS.mkdirTree("/outside"), "/outside"), folder);
python.FS.chdir("/outside");
try {
  python.pyimport("babord.app.single_file.bridge").import_reportlab_without_pillow();
  python.runPython(readFileSync(`${folder}/script.py`, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
