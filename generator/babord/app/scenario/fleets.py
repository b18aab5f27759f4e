"""Changes to fleets: their number, names, sides and colours."""

from itertools import count

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.edit import words_of
from babord.app.files.identities import ROOT, Item
from babord.app.scenario.edit import ScenarioEdit
from babord.errors import UserError
from babord.files.loading.forms import FleetKeys
from babord.files.loading.writing import quoted
from babord.files.rewriting.splicing import in_flow
from babord.model.scenario import COLOURS
from babord.wording.phrases import words_for
from babord.wording.vocabulary import LANGUAGES, fold, wording_file


def _unused(edit: ScenarioEdit, names: list[str]) -> str:
    """The first of those names that no fleet or side has; or else the last, with a number."""
    given = (fleet.value.get(key) for fleet in edit.fleets for key in (FleetKeys.name, FleetKeys.side))
    taken = {fold(text) for name in given if name for text in name.texts}
    numbered = next(name for number in count(2) if fold(name := f"{names[-1]} {number}") not in taken)
    return next((name for name in names if fold(name) not in taken), numbered)


def append_fleet(edit: ScenarioEdit, name: str) -> Item:
    if len(edit.fleets) >= limits.FLEETS:
        raise UserError("app.too-many-fleets", limit=limits.FLEETS)
    fleet = {"name": quoted(name), "ships": "[]"}
    edit.text.append((), "fleets", [edit.text.braced(fleet)], [edit.text.pairs(fleet, "\n")])
    return edit.fleets[-1]


def add_fleet(edit: ScenarioEdit) -> None:
    navies = wording_file("lore")[edit.text.document.language]["navies"].values()
    append_fleet(edit, _unused(edit, [*navies, "Portugal", "Corsaires"]))


def _allies(edit: ScenarioEdit, fleet: Item) -> list[Item]:
    index, sides = edit.index_of(fleet.id), edit.loaded.sides
    return [one for one, side in zip(edit.fleets, sides, strict=False) if side == sides[index] and one.id != fleet.id]


def _copy_side(edit: ScenarioEdit, to: list[Item], fleet: Item, key: str) -> None:
    if node := edit.text.record(fleet.trail).nodes.get(key):
        edit.text.set_each("side", dict.fromkeys((one.trail for one in to), in_flow(node)))


def set_fleet_name(edit: ScenarioEdit, fleet: Item, value: str, language: str) -> None:
    followers = [] if FleetKeys.side in fleet.value else _allies(edit, fleet)  # their side is called after it
    edit.set_words(fleet.trail, "name", value, language, required=True)
    _copy_side(edit, followers, fleet, "name")


def set_side_name(edit: ScenarioEdit, fleet: Item, value: str, language: str) -> None:
    allies = _allies(edit, fleet)
    edit.set_words(fleet.trail, "side", value, language, required=bool(allies))
    _copy_side(edit, allies, fleet, "side")


def set_ally(edit: ScenarioEdit, fleet: Item, ally: str) -> None:
    """Put a fleet on another's side or, with no ally, on a side of its own."""
    allies = _allies(edit, fleet)
    if ally in (one.id for one in allies):
        return
    if allies and FleetKeys.side not in fleet.value:
        _name_side(edit, allies)  # theirs was called after it
    if not ally:
        edit.text.set(fleet.trail, "side", None)
    elif FleetKeys.side in (other := edit.item(ally, "fleets")).value:
        _copy_side(edit, [fleet], other, "side")
    else:
        _name_side(edit, [fleet, other, *_allies(edit, other)])


def _name_side(edit: ScenarioEdit, fleets: list[Item]) -> None:
    texts = {one: _unused(edit, words_for(one)("app.side-names").split(", ")) for one in LANGUAGES}
    bilingual = all(words_of(edit.ids.items[ROOT].value, "title", edit.text.document.language).values())
    name = edit.in_languages(texts) if bilingual else quoted(texts[edit.text.document.language])
    edit.text.set_each("side", dict.fromkeys((fleet.trail for fleet in fleets), name))


def set_colour(edit: ScenarioEdit, fleet: Item, colour: str) -> None:
    if colour:
        edit.text.set(fleet.trail, "colour", edit.text.word("colour", one_of(colour, COLOURS)))


def colours(edit: ScenarioEdit) -> dict[str, str]:
    return {fleet.id: colour for fleet, colour in zip(edit.fleets, edit.loaded.colours, strict=False)}


def keep_colours(edit: ScenarioEdit, before: dict[str, str]) -> None:
    """Write down those colours where they have changed, since a fleet that names none takes the first left free."""
    names = {code: edit.text.word("colour", name) for name, code in COLOURS.items()}
    for fleet, colour in before.items():
        if colours(edit).get(fleet, colour) != colour:
            edit.text.set(edit.item(fleet).trail, "colour", names.get(colour) or quoted(colour))
