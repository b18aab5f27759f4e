"""No sentence of the rules contradicts a house rule."""

import pytest

from reading_back import assert_says, printed, texts
from support import DUEL, edited

ODD_RULES = [
    "{arc: []}",
    "{boarding_hexes: [], arc: [[1, -1]]}",
    "{ship_types: {frigate: {pm: 1, pc: 1}}}",
    "{movement: {close_hauled: {ahead: forbidden, luff: forbidden, bear_away: forbidden}, "
    "broad_reach: {ahead: 12, luff: 12, bear_away: 12}}}",
]


@pytest.mark.parametrize("rules", ODD_RULES)
def test_odd_house_rules_still_print(rules):
    assert len(texts(printed(f"{DUEL}rules: {rules}", "rules", "fr"))) == 2


def test_the_rules_teach_tacking_only_if_it_is_allowed():
    assert "Tacking" in squeezed(DUEL, "rules")
    assert "Tacking" not in squeezed(DUEL + "rules: {movement: {close_hauled: {luff: forbidden}}}", "rules")


def squeezed(text, part):
    return "".join(" ".join(texts(printed(text, part))).split())


def test_house_values_have_a_star_and_reach_every_figure():
    rules = (
        "rules: {source: Club 2024, ship_types: {frigate: {pm: 6}}, to_hit: [2, 3], movement: {broad_reach: {luff: 4}}}"
    )
    usual, house = squeezed(DUEL, "rules"), squeezed(DUEL + rules, "rules")
    assert "Frigate5PM4PC" in usual
    assert "Frigate6*PM4PC" in house
    assert "Houserule:Club2024" in house
    assert "Adiehitson*" in house
    assert house.count("4*") == 2  # in the rose, on either tack
    assert (usual.count("2+"), usual.count("5+"), house.count("5+")) == (0, 1 + 6, 0)
    assert (house.count("2+"), house.count("3+")) == (1 + 4, 1 + 6)  # the table and the arcs
    assert ("needs5ormore" in usual, "needs3ormore" in house) == (True, True)
    assert ("luffs,for2PM" in usual, "luffs,for2PM" in house) == (True, False)
    assert "Club2024" in squeezed(DUEL + rules, "briefing")


def test_a_table_that_is_all_house_rules_has_no_dagger_but_our_caption_keeps_one():
    house = squeezed(DUEL + "rules: {arc: [[1, 0]], boarding_hexes: [[1, 0]]}", "rules")
    assert all(said in house for said in ("Arcsoffire*", "Theflank*", "anothership.†"))


# The goal keeps it valid when nobody may fight.
RACE = edited("  - name: France\n", "  - name: France\n    goal: {reach: south}\n")
NO_BOARDERS = "{" + ", ".join(f"{kind}: {{merchant: true}}" for kind in ("ship_of_the_line", "frigate", "cutter")) + "}"
TO_THE_SIDES = {"en": "from its sides", "fr": "par les côtés"}


@pytest.mark.parametrize(
    ("rules", "language", "said", "unsaid"),
    [
        ("{}", "en", "Any ship but a merchant|choose between them|" + TO_THE_SIDES["en"], "for any tie"),
        ("{}", "fr", "sauf un marchand|à égalité, choisissez|" + TO_THE_SIDES["fr"], "Toute égalité"),
        ("{ship_types: {merchant: {merchant: false}}}", "en", "Any ship* may board", "but a merchant"),
        ("{ship_types: {merchant: {merchant: false}}}", "fr", "Tout navire* peut aborder", "sauf un marchand"),
        (
            "{ship_types: {frigate: {merchant: true}}}",
            "en",
            "whose type allows it|4 PC does not board",
            "but a merchant",
        ),
        (f"{{ship_types: {NO_BOARDERS}}}", "en", "no ship boards|A ship fires", "may board|boards once|The flank"),
        ("{boarding_hexes: []}", "fr", "aucun navire n’aborde", "pouvez aborder|un abordage|Le flanc"),
        (
            "{arc: []}",
            "en",
            "no ship fires|To board an enemy to the side|lower its dice",
            "Arcs|fire at|Count the hits|reload",
        ),
        ("{arc: []}", "fr", "aucun navire ne tire|baissez ses dés", "Arcs|tirer|touches|recharge"),
        ("{arc: [], boarding_hexes: []}", "en", "only collisions", "Fight|then fights|still fight|each fight"),
        ("{ship_types: {cutter: {pm: 7}}}", "en", "losses in pencil", "other costs"),
        ("{movement: {in_irons: {ahead: 4}}}", "en", "Before each step", "A cross marks|pencil"),
        ("{arc: [[1, -1]]}", "en", "enemy on its flank|fires ahead|It rolls", TO_THE_SIDES["en"]),
        ("{arc: [[1, -1]]}", "fr", "Un navire tire sur l’avant", TO_THE_SIDES["fr"]),
        ("{arc: [[-1, 1]], boarding_hexes: [[-1, 1]]}", "en", "fires astern|enemy astern", "flank|from its sides"),
        ("{arc: [[1, -1], [1, 0], [0, 1], [-1, 1]]}", "en", "fires in any direction", TO_THE_SIDES["en"]),
        (
            "{arc: [[1, -1], [1, 1]]}",
            "en",
            "fires to the side|also fires ahead, but only up to 1 hex",
            "from its sides",
        ),
        ("{arc: [[1, -1], [1, 0]]}", "en", "fires ahead or to the side", TO_THE_SIDES["en"]),
        (
            "{arc: [[1, -1], [1, 0], [0, 1], [3, 0], [-1, 1]]}",
            "en",
            "ahead or astern, but only up to 1",
            "any direction",
        ),
        (
            "{arc: [[1, -1], [1, 0], [0, 1], [3, 0], [-1, 1]]}",
            "fr",
            "mais seulement jusqu’à 1 case",
            "quelle direction",
        ),
    ],
)
def test_the_rules_say_who_fights_and_where(rules, language, said, unsaid):
    assert_says(f"{RACE}rules: {rules}", ["rules"], language, said, unsaid)
