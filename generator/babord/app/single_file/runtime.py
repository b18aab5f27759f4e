"""Python for the browser: Pyodide and our package, compiled, and packed as archive.js reads them."""

import base64
import gzip
import hashlib
import io
import json
import tempfile
import zipfile
from pathlib import Path

from babord.app.single_file.contents import PYODIDE, font_files, python_files
from babord.app.single_file.npm import run_node_tool
from babord.cache import cached
from babord.files.archive import zipped
from babord.resources import TEMPLATES

Files = dict[str, bytes]


def archives() -> dict[str, str]:
    """Each archive that the page and its worker open, by name, in the order in which they are needed."""
    pyodide, fonts = PYODIDE.files(), font_files()
    with zipfile.ZipFile(io.BytesIO(_precompiled(pyodide, python_files() | fonts))) as prepared:
        stdlib, site = (
            {name.removeprefix(under): prepared.read(name) for name in prepared.namelist() if name.startswith(under)}
            for under in ("stdlib/", "site/")
        )
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}  # it is to load no package
    interpreter = {name: pyodide[name] for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")}
    contents = {
        "fonts": fonts,
        "pyodide": interpreter | {"pyodide-lock.json": json.dumps(lock).encode()},
        # Not compressed here: the browser's own compression, of a whole archive, is both tighter and quicker.
        "stdlib": {"python_stdlib.zip": zipped(stdlib, zipfile.ZIP_STORED)},
        "site": _without_fonts(site, fonts),
    }
    return {name: _packed(name, files) for name, files in contents.items()}


def _without_fonts(site: Files, fonts: Files) -> Files:
    """The site less its fonts, even the copy inside each parsed font of the cache. site.js puts them back."""
    kept, cuts = {name: data for name, data in site.items() if name not in fonts}, []
    for name in [name for name in kept if name.startswith("cache/")]:
        for font, data in fonts.items():
            before, found, after = kept[name].partition(data)
            if found:
                kept[name] = before + after
                cuts.append([name, len(before), font])
                break
    return kept | {"font-cuts.json": json.dumps(cuts).encode()}


def _precompiled(pyodide: Files, site: Files) -> bytes:
    """The zip that `precompile.prepare` writes."""
    own = {name: (TEMPLATES / "app" / "single_file" / name).read_bytes() for name in ("precompile.mjs", "site.js")}
    own |= {"site.zip": zipped(site, zipfile.ZIP_STORED), "package.json": b'{"type": "module"}'}

    def run() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            for name, data in (pyodide | own).items():
                Path(folder, name).write_bytes(data)
            run_node_tool(["node", "precompile.mjs"], Path(folder), "node-failed")
            return Path(folder, "prepared.zip").read_bytes()

    return cached("app-precompiled", (PYODIDE, hashlib.sha256(b"".join(own.values())).hexdigest()), run)


def _packed(name: str, files: Files) -> str:
    """A line of JSON that lists each file's name and size, then their bytes; all gzipped, in base64."""
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    whole = b"".join([index.encode(), b"\n", *files.values()])
    packed = cached(f"app-{name}.gz", hashlib.sha256(whole).hexdigest(), lambda: gzip.compress(whole, mtime=0))
    return base64.b64encode(packed).decode()
