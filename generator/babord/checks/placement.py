"""Whether each ship may start where it is put."""

from collections import defaultdict

from babord import limits
from babord.engine.placing import Start, ground, legal_headings, may_share_a_hex
from babord.files.loading.forms import ScenarioKeys, ShipKeys
from babord.files.loading.mat import hex_name
from babord.files.loading.scenario import LoadedScenario
from babord.files.loading.units import ShipEntry
from babord.hexes import Hex
from babord.model.scenario import DEFAULT_TURNS
from babord.problems import Problems, Term


def check_placement(loaded: LoadedScenario, problems: Problems) -> list[ShipEntry]:
    """Report faults in as much of each ship's start as could be read. Returns the entries that have none."""
    mat, wind = loaded.mat, loaded.wind
    turns = loaded.record.get(
        ScenarioKeys.turns, limits.TURNS if loaded.record.is_broken(ScenarioKeys.turns) else DEFAULT_TURNS
    )
    taken: dict[Hex, list[ShipEntry]] = defaultdict(list)
    sound = []
    for entry in loaded.entries:
        record, at, before = entry.record, entry.at, len(problems)
        place = record.head if record.node.alias else record.place(ShipKeys.at)
        if at and mat and at not in mat.grid:
            problems.add("off-map", place, name=entry.id, at=hex_name(at), last=str(mat.grid.last))
        elif at and mat and entry.is_battery and at not in mat.land:
            problems.add("bad-value.battery-at-sea", place, name=entry.id, at=str(at))
        elif at and mat and not entry.is_battery and (bottom := ground(at, mat.land, mat.shoals)):
            problems.add(f"aground.{bottom}", place, name=entry.id, at=str(at))
        elif at and (
            earlier := next((other for other in taken[at] if not may_share_a_hex(_start(entry), _start(other))), None)
        ):
            cause = ".anchored" if _start(entry).late or _start(earlier).late else ""
            line = earlier.record.place(ShipKeys.at).line
            problems.add(f"hex-taken{cause}", place, name=entry.id, at=hex_name(at), earlier=earlier.id, line=line)
        elif at:
            taken[at].append(entry)
        if (arrives := record.get(ShipKeys.arrives, 1)) > turns:
            problems.add(
                "bad-value.arrives", record.place(ShipKeys.arrives), name=entry.id, arrives=arrives, turns=turns
            )
        heading = record.get(ShipKeys.heading)
        if wind and heading and heading not in legal_headings(wind):
            problems.add(
                "heading-on-corner",
                record.place("heading"),
                name=entry.id,
                heading=Term("heading", heading),
                wind=Term("edge", wind),
                choices=[Term("heading", legal) for legal in legal_headings(wind)],
            )
        if entry.ship and len(problems) == before:
            sound.append(entry)
    return sound


def _start(entry: ShipEntry) -> Start:
    return Start(late=entry.record.get(ShipKeys.arrives, 1) > 1, anchored=entry.record.get(ShipKeys.anchored, False))
