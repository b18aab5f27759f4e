"""All that the house-rules page shows."""

from functools import cache

from babord import limits
from babord.app.dispatch import Json
from babord.app.editing.edit import words_of
from babord.app.editing.on_screen import FaultyField
from babord.app.editing.pictures import type_picture
from babord.app.editing.view import Asked, PageView
from babord.app.files.identities import ROOT
from babord.app.rules.diagram import diagram
from babord.app.rules.values import COSTS, FORBIDDEN, HEX_LISTS, POINTS, RuleValues, TypeRow, field_at
from babord.drawing.page import Page
from babord.drawing.shapes import Style
from babord.drawing.svg import to_svg
from babord.engine.wind import into_the_wind, point_of_sail
from babord.files.loading.forms import SCORES, ShipTypeKeys
from babord.files.rewriting.rules_text import path_to
from babord.model.rules import Manoeuvre, Origin, PointOfSail
from babord.model.scenario import COLOURS
from babord.model.ship_classes import PLAYS_AS, look_of
from babord.printing.parts.art.arc import score_text
from babord.printing.parts.art.plan import hull_mark
from babord.problems import Problem
from babord.wording.phrases import Words
from babord.wording.vocabulary import meaning, names


@cache
def _deck_picture() -> str:
    return to_svg(Page((20, 20), [hull_mark((10, 10), 0, 18, Style(COLOURS["blue"]))]), "", "en", "deck")


class RulesView(PageView):
    def details(self, asked: Asked) -> Json:
        values, words, main = RuleValues(self.record), asked.words, self.checked.language
        scores, points = values.rules.to_hit, [(str(one), str(one)) for one in range(1, limits.POINTS + 1)]
        hexes = {key: values.hexes(key) for key in HEX_LISTS}
        return {
            "source": words_of(values.record, "source", main),
            "types": [_type(values, item, row, main, words) for item, row in values.types.items()],
            "costs": _costs(values, ROOT),
            "to_hit": _field(values, ROOT, "to_hit", scores.origin) | {"scores": scores.value},
            **{
                key: _field(values, ROOT, key, origin) | diagram(pairs, scores.value if key == "arc" else ())
                for key, (pairs, origin) in hexes.items()
            },
            "points_of_sail": [{"name": words(f"print.{point}"), "bearing": _bearing(point)} for point in PointOfSail],
            "manoeuvres": [words(f"print.{manoeuvre}") for manoeuvre in Manoeuvre],
            "choices": {
                "points": points,
                "costs": [*points, (FORBIDDEN, words("app.forbidden"))],
                "scores": [(score, score_text(score)) for score in SCORES],
                "looks": [(key, words(f"print.{key}")) for key in names("type")]
                + [(key, words(f"classes.{key}")) for key in PLAYS_AS],
            },
            "farthest": limits.RANGE,
            "deck": _deck_picture(),
        }

    def on_screen(self, problem: Problem, spot: FaultyField, words: Words) -> Json:
        at = (problem.place.line - 1, problem.place.column - 1)
        item, key = field_at(path_to(self.record.node, at))
        if spot.item is None or (item == ROOT and key in ("", "format")):
            return {"item": None}
        if problem.cause == "new-type":
            key = problem.details["missing"][0]  # type: ignore[index]
        return {"item": item, "key": key or ("name" if problem.code == "similar-type" else "pm")}


def _bearing(point: PointOfSail) -> int:
    """The bearing of a ship on that point of sail, with the wind from the top of the page."""
    return next(60 * turn for turn in range(6) if point_of_sail("north", into_the_wind("north") + turn) == point)


def _field(values: RuleValues, item: str, key: str, origin: Origin) -> Json:
    return {"item": item, "key": key, "own": values.is_own(item, key), "origin": origin.value}


def _number(values: RuleValues, item: str, key: str) -> Json:
    value, origin = values.number(item, key)
    return _field(values, item, key, origin) | {"value": value}


def _costs(values: RuleValues, item: str) -> list[list[Json | None]]:
    """A row for each point of sail, with None for a manoeuvre that it does not have."""
    rows = ([f"{point}.{manoeuvre}" for manoeuvre in Manoeuvre] for point in PointOfSail)
    return [[_number(values, item, key) if key in COSTS else None for key in row] for row in rows]


def _type(values: RuleValues, item: str, row: TypeRow, main: str, words: Words) -> Json:
    kind, given = row.kind or row.usual, row.given
    name, look = (given and given.get(key) for key in (ShipTypeKeys.name, ShipTypeKeys.looks_like))
    texts = words_of(given, "name", main)
    return {
        "id": item,
        "label": kind.name[words.language] if kind else texts[words.language] or (name and texts[main]) or row.key,
        "name": texts,
        "picture": type_picture(kind.look if kind else look_of(str(look or meaning("class", row.key) or "frigate"))),
        "looks_like": look or "",
        "merchant": kind.merchant if kind else bool(given and given.get(ShipTypeKeys.merchant)),
        "removed": row.removed,
        "usual": row.usual is not None,
        **{key: _number(values, item, key) for key in POINTS},
        "costs": _costs(values, item) if row.kind else None,
    }
