"""The fields that a scenario and an event share. The page calls the club's `club-name`, `club-logo` and so on."""

from babord.app.dispatch import Json, one_of
from babord.app.editing.edit import Edit, as_yaml, words_of
from babord.app.editing.view import Asked, PageView, as_typed
from babord.app.files.store import stamp_of
from babord.files.loading.forms import CLUB, ClubKeys, ScenarioKeys
from babord.files.loading.records import Record

CLUB_FIELDS = {f"club-{key}": str(key) for key in CLUB.keys}
_TEXTS = (ClubKeys.name, ClubKeys.contact)


def set_club(edit: Edit, field: str, value: str, language: str) -> None:
    key, text = CLUB_FIELDS[one_of(field, CLUB_FIELDS)], edit.text
    edit.write_club_as_mapping()
    if key in _TEXTS:
        edit.set_words(("club",), key, value, language)
    else:
        text.set(("club",), key, as_yaml(value, None))
    if (club := text.root.get(ScenarioKeys.club)) and not club.keys:
        text.set((), "club", None)


def shared_fields(view: PageView, asked: Asked) -> Json:
    """What the pages of a scenario and of an event both show: the language, the house rules and the club."""
    assert view.document
    record, main, rules = view.record, view.checked.language, as_typed(view.record, "rules")
    logo = as_typed(club := record.get(ScenarioKeys.club), ClubKeys.logo)
    return {
        "language": main,
        "rules": None if isinstance(record.get(ScenarioKeys.rules), Record) else rules,
        "rules_files": sorted({*asked.files_of_kind("rules"), rules} - {""}),
        "club": {
            **{key: words_of(club, key, main) for key in _TEXTS},
            "link": as_typed(club, ClubKeys.link),
            "logo": logo,
            "logo_stamp": stamp_of(view.document.beside(logo)) if logo else "",
            "pictures": sorted({*asked.files_of_kind("picture"), logo} - {""}),
        },
    }
