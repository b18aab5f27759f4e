"""The club's fields, which a scenario and an event share. The page calls them `club-name`, `club-logo` and so on."""

from babord.app.dispatch import Json, one_of
from babord.app.editing.edit import Edit, as_yaml, words_of
from babord.app.editing.view import Asked, as_typed
from babord.app.files.store import stamp_of
from babord.files.loading.document import Document
from babord.files.loading.forms import CLUB, ClubKeys, ScenarioKeys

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


def club_view(document: Document, asked: Asked) -> Json:
    club = document.record.get(ScenarioKeys.club) if document.record else None
    logo = as_typed(club, ClubKeys.logo)
    return {
        **{key: words_of(club, key, document.language) for key in _TEXTS},
        "link": as_typed(club, ClubKeys.link),
        "logo": logo,
        "logo_stamp": stamp_of(document.beside(named)) if club and (named := club.get(ClubKeys.logo)) else "",
        "pictures": sorted({*asked.files_of_kind("picture"), logo} - {""}),
    }
