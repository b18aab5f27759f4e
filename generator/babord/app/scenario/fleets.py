"""Changes to fleets: their number, names, sides and colours."""

from itertools import count

from babord import limits
from babord.app.dispatch import one_of
from babord.app.editing.changes import Refused, words_of
from babord.app.files.identities import ROOT, Item
from babord.app.scenario.base import ScenarioBase
from babord.files.loading.forms import FleetKeys
from babord.files.loading.writing import quoted
from babord.files.rewriting.splicing import in_flow
from babord.model.scenario import COLOURS
from babord.wording.phrases import words_for
from babord.wording.vocabulary import LANGUAGES, fold, wording_file


class FleetChanges(ScenarioBase):
    def _unused(self, names: list[str]) -> str:
        """The first of those names that no fleet or side has; or else the last, with a number."""
        given = (fleet.value.get(key) for fleet in self.fleets for key in (FleetKeys.name, FleetKeys.side))
        taken = {fold(text) for name in given if name for text in name.texts}
        numbered = next(name for number in count(2) if fold(name := f"{names[-1]} {number}") not in taken)
        return next((name for name in names if fold(name) not in taken), numbered)

    def add_fleet(self, name: str) -> Item:
        if len(self.fleets) >= limits.FLEETS:
            raise Refused(self.words("app.too-many-fleets", limit=limits.FLEETS))
        fleet = {"name": quoted(name), "ships": "[]"}
        self.text.append((), "fleets", [self.text.braced(fleet)], [self.text.pairs(fleet, "\n")])
        return self.fleets[-1]

    def op_add_fleet(self) -> None:
        navies = wording_file("lore")[self.text.document.language]["navies"].values()
        self.add_fleet(self._unused([*navies, "Portugal", "Corsaires"]))

    def _allies(self, fleet: Item) -> list[Item]:
        index, sides = self.index_of(fleet.id), self.loaded.sides
        return [
            one for one, side in zip(self.fleets, sides, strict=False) if side == sides[index] and one.id != fleet.id
        ]

    def _copy_side(self, to: list[Item], fleet: Item, key: str) -> None:
        if node := self.text.record(fleet.trail).nodes.get(key):
            self.text.set_each("side", dict.fromkeys((one.trail for one in to), in_flow(node)))

    def set_fleet_name(self, fleet: Item, value: str, language: str) -> None:
        followers = [] if FleetKeys.side in fleet.value else self._allies(fleet)  # their side is called after it
        self.set_words(fleet.trail, "name", value, language, required=True)
        self._copy_side(followers, fleet, "name")

    def set_side_name(self, fleet: Item, value: str, language: str) -> None:
        allies = self._allies(fleet)
        self.set_words(fleet.trail, "side", value, language, required=bool(allies))
        self._copy_side(allies, fleet, "side")

    def set_ally(self, fleet: Item, ally: str) -> None:
        """Put a fleet on another's side or, with no ally, on a side of its own."""
        allies = self._allies(fleet)
        if ally in (one.id for one in allies):
            return
        if allies and FleetKeys.side not in fleet.value:
            self._name_side(allies)  # theirs was called after it
        if not ally:
            self.text.set(fleet.trail, "side", None)
        elif FleetKeys.side in (other := self.item(ally, "fleets")).value:
            self._copy_side([fleet], other, "side")
        else:
            self._name_side([fleet, other, *self._allies(other)])

    def _name_side(self, fleets: list[Item]) -> None:
        texts = {one: self._unused(words_for(one)("app.side-names").split(", ")) for one in LANGUAGES}
        bilingual = all(words_of(self.ids.items[ROOT].value, "title", self.text.document.language).values())
        name = self.in_languages(texts) if bilingual else quoted(texts[self.text.document.language])
        self.text.set_each("side", dict.fromkeys((fleet.trail for fleet in fleets), name))

    def set_colour(self, fleet: Item, colour: str) -> None:
        if colour:
            self.text.set(fleet.trail, "colour", self.text.word("colour", one_of(colour, COLOURS)))

    @property
    def colours(self) -> dict[str, str]:
        return {fleet.id: colour for fleet, colour in zip(self.fleets, self.loaded.colours, strict=False)}

    def keep_colours(self, before: dict[str, str]) -> None:
        """Write down those colours where they have changed, since a fleet that names none takes the first left free."""
        names = {code: self.text.word("colour", name) for name, code in COLOURS.items()}
        for fleet, colour in before.items():
            if self.colours.get(fleet, colour) != colour:
                self.text.set(self.item(fleet).trail, "colour", names.get(colour) or quoted(colour))
