"""What the scenario page can ask for."""

from babord import limits
from babord.app.dispatch import BadRequest, Json, called, one_of
from babord.app.editing.changes import Refused, as_paragraphs, as_yaml
from babord.app.editing.club import CLUB_FIELDS, set_club
from babord.app.files.identities import ROOT, Item
from babord.app.files.open_file import State
from babord.app.scenario.base import MAP, hex_of, rule_words
from babord.app.scenario.goals import GoalChanges
from babord.app.scenario.terrain import MAP_KEYS
from babord.app.scenario.units import UnitChanges
from babord.files.loading.writing import quoted
from babord.printing.folder.writing import fingerprint
from babord.wording.phrases import words_for
from babord.wording.vocabulary import LANGUAGES

_PIECES = ("ships", "batteries", "places")


class ScenarioChanges(GoalChanges, UnitChanges):
    def apply(self, change: Json) -> State:
        """Make the change, and keep what would silently shift with it: the fleets' colours, and the goals' ships."""
        names, colours, holders = self.note_members(), self.colours, self.goal_holders()
        super().apply(change)
        if change.get("key") in ("colour", "ally"):  # an ally takes a shade of its side's colour
            colours = {fleet: one for fleet, one in colours.items() if fleet not in (change["item"], change["value"])}
        self.keep_colours(colours)
        self.write_members(names)
        if change.get("key") != "goal" and change["op"] != "paint":
            self.tell_of_shared_goals(holders)
        self.follow_text()
        return State(self.text.source, self.ids, self.notes)

    def op_set(self, item: str, key: str, value: str, language: str = "") -> None:
        """Set a field of the scenario, or of one of its items. `language` says which version of a text."""
        found = self.item(item, "", "fleets", "special_rules", *_PIECES)
        if item == ROOT:
            self._set_own(key, value, language)
        elif found.key == "fleets":
            self._set_fleet(found, key, value, language)
        elif found.key == "special_rules":
            self._set_rule(found, value, language)
        elif key == "at":
            self.text.set(found.trail, key, as_yaml(value.upper()))
        elif found.key == "places":
            self.set_words(found.trail, one_of(key, ["name"]), value, language, required=True)
        else:
            self.set_unit(found, key, value)

    def _set_own(self, key: str, value: str, language: str) -> None:
        if key in ("title", "briefing", "victory"):
            self.set_words((), key, value, language, required=key == "title")
        elif key in CLUB_FIELDS:
            set_club(self, key, value, language)
        elif key in MAP_KEYS:
            self.set_map(key, value)
        elif key == "wind":
            self.set_wind(value)
        elif key == "language":
            self.set_main_language(value)
        else:
            one_of(key, ("turns", "players", "rules"))
            self.text.set((), key, as_yaml(value, "null" if key == "turns" else None))

    def _set_fleet(self, fleet: Item, key: str, value: str, language: str) -> None:
        if key == "name":
            self.set_fleet_name(fleet, value, language)
        elif key == "side":
            self.set_side_name(fleet, value, language)
        else:
            setters = {"colour": self.set_colour, "ally": self.set_ally, "goal": self.set_goal, "count": self.set_count}
            setters[one_of(key, setters)](fleet, value)

    def _set_rule(self, rule: Item, value: str, language: str) -> None:
        texts = rule_words(self.text, rule) | {one_of(language, LANGUAGES): as_paragraphs(value)}
        if any(texts.values()):
            self.text.replace_item((), rule.key, int(rule.trail[-1]), [self.in_languages(texts)])

    def _in_own_language(self, label: str) -> str:
        return quoted(words_for(self.text.document.language)(f"app.{label}"))

    def op_add_rule(self) -> None:
        rule = [self._in_own_language("new-rule")]
        self.text.append((), "special_rules", rule, rule)
        self.follow_text()
        self.select = self.ids.under(ROOT, "special_rules")[-1].id

    def op_add_place(self, at: list[int]) -> None:
        if len(self.ids.under(ROOT, "places")) >= limits.PLACES:
            raise Refused(self.words("app.too-many-places", limit=limits.PLACES))
        place = {"name": self._in_own_language("new-place"), "at": str(hex_of(at))}
        self.select = self.add(self.item(ROOT), MAP, "places", [place]).id

    def op_balance(self, found_for: str, values: list[Json]) -> None:
        """Apply a suggestion of `balance`, if the text is still the one that it was found for."""
        from babord.bots.balance.applying import apply_changes
        from babord.bots.balance.changes import Change

        if found_for != fingerprint(self.text.source.text):
            raise Refused(self.words("app.outdated"))
        changes = tuple(called(Change, value) for value in values)
        if not all(0 <= change.number <= len(self.units) for change in changes):
            raise BadRequest
        apply_changes(self.text, changes)
        self.notice = self.words("app.applied")

    def op_move(self, item: str, at: list[int]) -> None:
        self.text.set(self.item(item, *_PIECES).trail, "at", str(hex_of(at)))

    def op_remove(self, item: str) -> None:
        if item in self.ids.items:  # asking twice does no harm
            self.remove(self.item(item, "fleets", "special_rules", *_PIECES))
