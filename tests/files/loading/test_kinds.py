"""Kinds of ship as books give them."""

import pytest

from support import codes, edited, scenario, verdict

LINE = "ship_of_the_line"


@pytest.mark.parametrize(
    ("typed", "plays_as", "english", "french"),
    [
        ("third rate", LINE, "Third rate", "Vaisseau de 3e rang"),
        ("4th-rate", LINE, "Fourth rate", "Vaisseau de 4e rang"),
        ("vaisseau de 1er rang", LINE, "First rate", "Vaisseau de 1er rang"),
        ("2ᵉ rang", LINE, "Second rate", "Vaisseau de 2e rang"),
        ("vaisseau de cinquième rang", "frigate", "Fifth rate", "Navire de 5e rang"),
        ("rate 6", "frigate", "Sixth rate", "Navire de 6e rang"),
        ("frégate de 1er rang", "frigate", "Frigate", "Frégate"),
        ("104-gun first-rate ship of the line", LINE, "First rate, 104 guns", "Vaisseau de 1er rang, 104 canons"),
        ("3rd rate (74)", LINE, "Third rate, 74 guns", "Vaisseau de 3e rang, 74 canons"),
        ("74L", LINE, "74 guns", "74 canons"),
        ("74-gun Téméraire class", LINE, "74 guns", "74 canons"),
        ("navire de 32 canons", "frigate", "32 guns", "32 canons"),
        ("44-gun razee", "frigate", "Razee, 44 guns", "Vaisseau rasé de 44"),
        ("brûlot", "cutter", "Fireship", "Brûlot"),
        ("bomb ketch", "cutter", "Bomb vessel", "Bombarde"),
        ("12-gun gun-brig", "cutter", "Brig, 12 guns", "Brick de 12"),
        ("frégate de 18", "frigate", "Frigate (18-pounder)", "Frégate de 18"),
        ("38-gun 18-pdr frigate", "frigate", "Frigate (18-pounder), 38 guns", "Frégate de 18, 38 canons"),
        ("frégate de 12 de 32 canons", "frigate", "Frigate (12-pounder), 32 guns", "Frégate de 12, 32 canons"),
        ("frégate de 24 canons", "frigate", "Frigate, 24 guns", "Frégate, 24 canons"),
        ("frigate of 24", "frigate", "Frigate, 24 guns", "Frégate, 24 canons"),
        ("frégate de 40", "frigate", "Frigate, 40 guns", "Frégate de 40"),
        ("corvette de 18", "frigate", "Corvette, 18 guns", "Corvette de 18"),
    ],
)
def test_a_description(typed, plays_as, english, french):
    ship = scenario(edited("frigate", typed)).ships[0]
    assert (ship.type.key, ship.class_name["en"], ship.class_name["fr"]) == (plays_as, english, french)


@pytest.mark.parametrize(
    "typed", ["seventh rate", "galley 12", "20-gun merchnt", "merchant brig", "74 80", "18-pounder", "1765"]
)
def test_what_is_not_clear_is_not_guessed(typed):
    assert codes(edited("frigate", typed)) == ["unknown-type"]


@pytest.mark.parametrize(
    ("house", "typed", "pc"),
    [
        *(("74 canons", typed, 5) for typed in ("74", "74 guns", "74L", "vaisseau de 74", "74-gun third rate")),
        ("vaisseau de 74", "74", 5),
        ("x: {name: 74 canons", "74", 5),
        ("74 canons", "80", 6),
        ("32 guns", "32-gun Indiaman", 2),
        ("frégate de 18", "18-pounder frigate", 5),
        ("frégate de 18", "18 guns", 2),
        ("third rate", "74-gun 3rd rate ship of the line", 5),
        ("galère", "galère de 12 canons", 5),
    ],
)
def test_a_house_type_applies_to_ships_of_that_type(house, typed, pc):
    rule = f"{house}, " if "{" in house else f"{house}: {{"
    assert scenario(edited("frigate", typed) + f"rules: {{ship_types: {{{rule}pm: 5, pc: 5}}}}}}").ships[0].pc == pc


@pytest.mark.parametrize("typed", ["cutter", "lugger", "12 guns"])
def test_a_removed_type_is_told_with_its_ship_in_the_files_language(typed):
    text = edited("title", "titre", "type: cutter", f"type: {typed}") + "rules: {ship_types: {cutter: false}}"
    assert verdict(text)["problems"][0]["message"].startswith("Alert est du type « Cotre »")
