"""Rows pasted from a spreadsheet: what is guessed, what is shown first, and what the user can change."""

import pytest

from support import DUEL, at, scenario


def tried(page, rows, **more):
    return page.ask("try", change={"op": "paste", "fleet": page.id("Britain"), "rows": rows, **more})["tried"]


def added(page):
    read = scenario(page.text)
    ships = [ship for ship in read.ships if ship.name not in ("Sylphe", "Alert")]
    return ", ".join(f"{read.fleets[one.fleet].name['en'][:2]} {one.name} {one.class_name['en']}" for one in ships)


TWO = "Br Hawk 100 guns, Br Wren 12 guns"
FLEETS = "Fr Hawk 80 guns, Fr Wren 40 guns, Sp Lark 74 guns, Sp Kite 32 guns"


@pytest.mark.parametrize(
    ("rows", "ships"),
    [
        ("Ship\tRate\tGuns\nHawk\t1\t100\nWren\t6\t12", TWO),
        ("Hawk\t1\t100\nWren\t6\t12", TWO),
        ("Hawk\t100\nWren\t12", TWO),
        ("Hawk;12\nWren;10", "Br Hawk 12 guns, Br Wren 10 guns"),
        ("Hawk (100)\nWren [12 guns]", TWO),
        ("• Hawk - 100\n• Wren, 12 canons".replace(",", ""), TWO),
        ("Hawk (100);H5\nWren (12);H7", TWO),
        ("Hawk;100;1765\nWren;12;1801", TWO),
        ("sep=;\nNom;Canons\nHawk;100\nWren;12\nTotal;112", TWO),
        ("Blue squadron, 1805\t\nVaisseau\tNb de canons\nHawk\t100 (104)\nWren\t12", TWO),
        ("Ship;Armament;\nName;Rate;Guns\nHawk;1;100\nWren;6;12", TWO),
        ("Name,Guns,Notes\nHawk,100,old; slow\nWren,12,", TWO),
        ("The ships of 1805\nHawk;100\nWren;12", TWO),
        ("| Name | Guns |\n|---|---|\n| Hawk | 100 |\n| Wren | 12 |", TWO),
        ("Name;Class;Guns\nHawk;Téméraire;100\nWren;;12", TWO),
        ("Navire;Rang\nHawk;1\nWren;5e\nLark;74", "Br Hawk First rate, Br Wren Fifth rate, Br Lark 74 guns"),
        ("Name;Rate;Guns\nHawk;sloop;16", "Br Hawk Sloop, 16 guns"),
        ("Hawk;corvette;20\nWren;brig;14", "Br Hawk Corvette, 20 guns, Br Wren Brig, 14 guns"),
        ("Hawk\nWren;brig", "Br Hawk Frigate, Br Wren Brig"),
        ("Name\nHawk\nWren (ex Elm)", "Br Hawk Frigate, Br Wren (ex Elm) Frigate"),
        ("Flotte\tNavire\tCanons\nFrance\tHawk\t80\n\tWren\t40\nSpain\tLark\t74\n\tKite\t32", FLEETS),
        ("France\tHawk\t80\n\tWren\t40\nSpain\tLark\t74\n\tKite\t32", FLEETS),
        ("France\nFleet;Name;Guns\nFrance;Hawk;80\n;Wren;40\nSpain;Lark;74\n;Kite;32", FLEETS),
        ("Fleet;Name;Guns\nFrance;;\n;Hawk;80\n;Wren;40\nSpain;;\n;Lark;74\n;Kite;32", FLEETS),
        ("Trafalgar\nFrance\nHawk;80\nWren;40\n\nSpain\nLark;74\nKite;32", FLEETS),
        ("Name;Guns\nFlotte de France;\nHawk;80\nWren;40\nSpain;\nLark;74\nKite;32", FLEETS),
        ("France\nName;Guns\nHawk;80\nWren;40\nSpain:\nName;Guns\nLark;74\nKite;32", FLEETS),
        ("France\nHawk (80)\nWren (40)\nSpain\nLark (74)\nKite (32)", FLEETS),
    ],
)
def test_the_guess(opened, rows, ships):
    page = opened()
    shown = tried(page, rows)["ships"]
    assert (page.text, page.view["can_undo"]) == (DUEL, False)
    page.change("paste", fleet=page.id("Britain"), rows=rows)
    assert added(page) == ships == ", ".join(f"{one['fleet'][:2]} {one['name']} {one['type']}" for one in shown)
    assert "pm:" not in page.text


@pytest.mark.parametrize(
    "headings", ["Name;Hex;Heading;Arrives on turn;At anchor", "Nom;Case;Cap;Arrive au tour;Au mouillage"]
)
def test_the_forms_labels_are_headings(opened, headings):
    page = opened()
    page.change("paste", fleet=page.id("France"), rows=f"{headings}\nHawk;H5;SE;3;\nWren;H7;SE;;yes")
    _, hawk, wren, _ = scenario(page.text).ships
    assert (hawk.start.at, hawk.arrives, wren.anchored) == (at("H5"), 3, True)


def test_what_is_left_out_or_not_understood_is_shown(opened):
    shown = tried(opened(), "Line of battle\nName;Captain;Type;Hex;PM\nHawk;Lucas;galley;Z9;many")
    assert [column["meaning"] for column in shown["columns"]] == ["name", "", "type", "at", "pm"]
    assert shown["notes"] == ["Left out: Line of battle and Captain."]
    assert {key for key, told in shown["ships"][0].items() if "fault" in key and told} == {
        "name_fault",
        "type_fault",
        "pm_fault",
    }


def test_what_is_filled_in_is_told(opened):
    notes = tried(opened(), "Name;Guns\n;74\nHawk;\nWren;12")["notes"]
    assert [note.split(" in ")[0] for note in notes] == [
        "1 ship had no name",
        "1 ship had no type",
        "3 ships had no hex",
    ]


def test_the_user_says_what_a_column_means(opened):
    page, asked = opened(), {"rows": "Hawk;3", "columns": ["name", "pm"]}
    assert tried(page, **asked)["ships"][0]["pm"] == "3"
    page.change("paste", fleet=page.id("Britain"), **asked)
    assert scenario(page.text).ships[-1].pm == 3


def test_the_columns_are_shown_even_if_they_give_no_ship(opened):
    shown = tried(opened(), "Hawk;3", columns=["", ""])
    assert (len(shown["columns"]), "No ship" in shown["refusal"]) == (2, True)
