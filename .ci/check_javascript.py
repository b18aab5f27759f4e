"""Runs Biome on each JavaScript file, and tsc on those that are not tests, except those in unchecked-javascript.txt.

That list holds the files from before these checks, and may only shrink. Arguments, such as `--write`, go to Biome.
It first writes templates/app/messages.d.ts, from which new code takes the types of the app's messages.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from message_types import declarations

ROOT = Path(__file__).parents[1]
LIST = ".ci/unchecked-javascript.txt"
TSC = "tsc --allowJs --checkJs --strict --noEmit --pretty false --target es2023 --module esnext --lib esnext,dom"


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)


def git(*arguments: str) -> list[str]:
    result = run("git", "-c", "core.quotePath=false", *arguments)
    result.check_returncode()
    return result.stdout.splitlines()


def list_faults(unchecked: set[str], files: set[str]) -> list[str]:
    """What is wrong with the list: a name that an earlier version lacked, in any folder, or a file that is gone."""
    versions = [git("show", f"{commit}:{LIST}") for commit in git("log", "--format=%H", "--", LIST)]
    now, *earlier = (Counter(Path(line).name for line in version) for version in (unchecked, *versions))
    added = {name for version in earlier for name in now - version}
    faults = [f"{LIST} may only shrink: {name} must be checked." for name in sorted(added)]
    return faults + [f"{name} is gone: take it out of {LIST}." for name in sorted(unchecked - files)]


def type_faults(sources: list[str], unchecked: set[str]) -> list[str]:
    """tsc's errors. It also reads the older files that the new ones import, and what it says of those is dropped."""
    result = run("npx", "--no", "--", *TSC.split(), *sources)
    errors = re.findall(r"^\S.*(?:\n\s.*)*", result.stdout.rstrip(), re.MULTILINE)
    if result.returncode and not errors:
        return ["tsc did not run."]
    return [error for error in errors if error.partition("(")[0] not in unchecked]


def main() -> int:
    (ROOT / "templates/app/messages.d.ts").write_text(declarations(), encoding="utf-8")
    listed = git("ls-files", "--cached", "--others", "--exclude-standard", "*.js", "*.mjs", "*.cjs")
    files = {name for name in listed if (ROOT / name).exists()}
    unchecked = set((ROOT / LIST).read_text(encoding="utf-8").splitlines())
    checked = sorted(files - unchecked)
    biome = run("npx", "--no", "--", "biome", "check", "--error-on-warnings", *sys.argv[1:], *checked)
    sources = [name for name in checked if not name.startswith("tests/")]
    faults = list_faults(unchecked, files) + type_faults(sources, unchecked)
    print(biome.stdout + "\n".join(faults or [f"tsc found no fault in {len(sources)} files."]))
    return 1 if faults else biome.returncode


if __name__ == "__main__":
    sys.exit(main())
