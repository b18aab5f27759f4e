"""What the page holds from the start, so that the home screen shows before Python is ready."""

import json

from babord import resources
from babord.app.dispatch import Json
from babord.app.home.my_files import UPLOADS
from babord.app.home.thumbnails import squadron, thumbnail
from babord.bots.match import BOTS
from babord.bots.report import minutes
from babord.cache import cached
from babord.checks.files import check_file
from babord.drawing.ink import INKS
from babord.drawing.short_svg import shortened
from babord.hexes import EDGES
from babord.model.event import PAPERS
from babord.model.mat import DEFAULT_HEX_MM
from babord.model.text import paragraphs
from babord.printing.contents import EXTRAS, PARTS, Stock
from babord.printing.parts.supplies import supplies
from babord.wording.phrases import words_for
from babord.wording.vocabulary import LANGUAGES, names, wording_file


def boot_data() -> Json:
    """The page's labels, choices and library. They are kept between runs, since the library's pictures are slow."""
    data: Json = json.loads(cached("page.json", resources.installation(), lambda: json.dumps(_boot_data()).encode()))
    return data


def _boot_data() -> Json:
    return {
        "labels": {language: _labels(language) for language in LANGUAGES},
        "languages": wording_file("languages"),
        "library": _library(),
        "events": _events(),
        "fleet": [shortened(squadron("blue", to_the_left=False)), shortened(squadron("red", to_the_left=True))],
        "papers": list(PAPERS),
        "margins": ("", "10", "12", "15", "20"),  # in mm; the first is the usual one
        "extras": {
            language: {extra: words_for(language)(f"print.{extra}") for extra in EXTRAS} for language in LANGUAGES
        },
        # Every table has the others, or the event's own fields ask for them.
        "event_extras": [
            part.name
            for part in PARTS
            if part.optional and not part.at_events and part.stock in (Stock.PAPER, Stock.CARD)
        ],
        "inks": list(INKS),
        "edges": EDGES,
        "bots": list(BOTS),
        "random_kinds": names("kind"),
        "hex": f"{DEFAULT_HEX_MM:g}",
        "largest": UPLOADS,
    }


def _labels(language: str) -> Json:
    """The labels of every page, from `app.LANGUAGE.yaml` and each `app-….LANGUAGE.yaml`."""
    files = sorted((resources.TEMPLATES / "wording").glob(f"app*.{language}.yaml"))
    return {name: label for file in files for name, label in wording_file(file.stem).items()}


def _playtests() -> Json:
    return dict(json.loads((resources.SCENARIOS / "playtests.json").read_bytes()))


def _library() -> list[Json]:
    """The scenarios that ship, the lessons in their order, and then the shortest games first."""
    playtests, library = _playtests(), []
    for name, path in resources.shipped().items():
        if name in playtests and (scenario := check_file(path).scenario):
            library.append(
                {
                    "name": name,
                    "title": {language: scenario.title[language] for language in LANGUAGES},
                    "summary": {language: paragraphs(scenario.briefing[language])[0] for language in LANGUAGES},
                    "picture": shortened(thumbnail(scenario) or ""),
                    "players": scenario.players,
                    "minutes": minutes(playtests[name]),
                    "space": supplies(scenario).space,
                }
            )
    return sorted(library, key=_place_in_library)


def _events() -> list[Json]:
    """The events that ship."""
    paths = resources.shipped().items()
    events = {name: check_file(path).event for name, path in paths if name not in _playtests()}
    return [
        {
            "name": name,
            "title": {language: event.name[language] for language in LANGUAGES},
            "tables": [table.stem for table in event.tables],
            "players": sum(table.scenario.players for table in event.tables),
        }
        for name, event in events.items()
        if event
    ]


def _place_in_library(entry: Json) -> tuple[int, str]:
    return 0 if entry["name"].startswith("lecon-") else entry["minutes"], entry["title"][LANGUAGES[0]]
