"""Renew what is generated from the code: the library's figures, and all the docs' pictures.

Run `python docs/refresh.py` after changing a shipped scenario, a bot, a printed part or the app. With `figures` or
`pictures` after it, it renews only those. It needs the `test` extra, and for the app's pictures Chromium and npm.
"""

import argparse
import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kit_pictures import battle_plan, fold_up_steps, kit_on_a_table, library_maps
from PIL import Image

from babord import resources
from babord.bots.estimate import minutes
from babord.bots.match import DEFAULT_GAMES, Match
from babord.bots.recorded import PLAYTESTS, bot_stamp
from babord.jobs.check import check
from babord.model.scenario import Scenario
from babord.printing.parts.supplies import supplies

DOCS = Path(__file__).parent
CAPTAIN_GAMES = 500


def library_figures(scenarios: dict[str, Scenario]) -> None:
    playtests, text = {}, (DOCS / "scenarios.md").read_text(encoding="utf-8")
    for name, scenario in scenarios.items():
        match = Match(scenario)
        novices = match.play_until(DEFAULT_GAMES)
        captains = Match(scenario, ["captain"]).play_until(CAPTAIN_GAMES)
        figures = match.figures()
        playtests[name] = {"stamp": bot_stamp(scenario)} | figures
        sides, turns = range(len(scenario.side_names)), figures["turns"]
        rows = [
            f"![The map of {name}](images/{name}.png)\n",
            f"{scenario.players} players, about {minutes(figures)} minutes, on a table of {{}} × {{}} cm. ".format(
                *supplies(scenario).space
            )
            + f"Median {turns['median']} turns (p10 {turns['p10']}, p90 {turns['p90']}).\n",
            "| bots | " + " | ".join(side["en"] for side in scenario.side_names) + " | drawn |",
            "|---" * (len(sides) + 2) + "|",
        ]
        for bots, tally in (("novices", novices), ("captains", captains)):
            shares = [tally.wins[side] / tally.games for side in (*sides, None)]
            rows.append(f"| {bots} | " + " | ".join(f"{share:.0%}" for share in shares) + " |")
        text = re.sub(f"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", "\\g<1>" + "\n".join(rows) + "\n\n\\g<2>", text)
    (DOCS / "scenarios.md").write_text(text, encoding="utf-8")
    PLAYTESTS.write_text(json.dumps(playtests, indent=1, ensure_ascii=False) + "\n", "utf-8")


def pictures(scenarios: dict[str, Scenario]) -> Iterator[tuple[str, Image.Image]]:
    yield from library_maps(scenarios)
    yield "battle-plan.png", battle_plan(scenarios["lissa"])
    yield "fold-up.png", fold_up_steps(scenarios["premier-duel"])
    yield "kit.jpg", kit_on_a_table(scenarios["lissa"])
    sys.path.insert(0, str(DOCS.parent / "tests"))
    from app_pictures import guide, manual

    from browsing import chromium

    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for take in (manual, guide):
            yield from take(browser, Path(folder))


def save(name: str, image: Image.Image) -> None:
    """Write a picture small: a PNG is cut down to 256 colours."""
    path, image = DOCS / "images" / name, image.convert("RGB")
    if path.suffix == ".jpg":
        image.save(path, quality=80, subsampling=0, optimize=True)
    else:
        image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("figures", "pictures"))
    only = parser.parse_args().only
    shipped = {name: found for name, path in resources.shipped().items() if (found := check(path).scenario)}
    if only != "pictures":
        library_figures(shipped)
    if only != "figures":
        for name, image in pictures(shipped):
            save(name, image)
