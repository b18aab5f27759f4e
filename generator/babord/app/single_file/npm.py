"""Packages from npm, pinned by their hash and kept in the cache. npm's own settings say where they come from."""

import base64
import contextlib
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from babord.cache import cache_folder
from babord.errors import UserError


class Package(NamedTuple):
    """One version of a package. `integrity` is what `npm view NAME@VERSION dist.integrity` prints."""

    name: str
    version: str
    integrity: str

    def files(self) -> dict[str, bytes]:
        """The package's files, by their path in it. Nothing is installed, and none of its scripts is run."""
        with tarfile.open(fileobj=io.BytesIO(self._archive())) as archive:
            members = ((member.name.partition("/")[2], archive.extractfile(member)) for member in archive)
            return {name: file.read() for name, file in members if file}

    def _archive(self) -> bytes:
        path = cache_folder() / f"{self.name}-{self.version}.tgz"
        with contextlib.suppress(OSError):
            if self._matches(kept := path.read_bytes()):
                return kept
        data = self._download()
        if not self._matches(data):
            raise UserError("single-file.wrong-hash", package=f"{self.name} {self.version}")
        with contextlib.suppress(OSError):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.write_bytes(data)
        return data

    def _matches(self, data: bytes) -> bool:
        return self.integrity == f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"

    def _download(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            call = ["npm", "pack", f"{self.name}@{self.version}", "--ignore-scripts", "--loglevel=error"]
            run_node_tool(call, Path(folder), "download-failed", package=f"{self.name} {self.version}")
            return b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))


def run_node_tool(call: list[str], folder: Path, failure: str, **details: object) -> None:
    """Run `node` or `npm` in a folder. If it fails, the phrase named `failure` is given the end of its output."""
    program = shutil.which(call[0])
    if program is None:
        raise UserError("single-file.no-node", program=call[0])
    result = subprocess.run([program, *call[1:]], cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        output = "\n".join(line[:200] for line in result.stderr.strip().splitlines()[-12:])
        raise UserError(f"single-file.{failure}", None, output=output, **details)
