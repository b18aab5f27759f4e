"""What the single file's worker calls. It runs in Pyodide, and does there what the server does on disk."""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType

from babord.app.core import Core
from babord.app.files.store import FolderStore


def import_reportlab_without_pillow() -> None:
    """ReportLab imports Pillow as it starts, but writes pages and embeds a JPEG file without it."""
    stand_in = sys.modules["PIL"] = ModuleType("PIL")
    vars(stand_in)["Image"] = None
    try:
        importlib.import_module("reportlab.lib.utils")
    finally:
        del sys.modules["PIL"]  # so that our own code finds that Pillow is missing


class Bridge:
    """The core on one folder, taking and giving JSON text."""

    def __init__(self, folder: str, language: str) -> None:
        import_reportlab_without_pillow()
        self._core = Core(FolderStore(Path(folder)), language, autosave=True)

    def answer(self, message: str) -> str:
        return json.dumps(self._core.handle(json.loads(message)))
