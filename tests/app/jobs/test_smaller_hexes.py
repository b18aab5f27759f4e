"""The app says when smaller hexes would save sheets."""

from support import battle


def test_the_page_and_the_print_dialog_say_that_smaller_hexes_would_save_sheets(opened):
    tab = opened(battle(["a frigate A1 SE"], ["b frigate H8 SW"], wind="west", the_map="columns: 13, rows: 13"))
    (advice,) = tab.run("preview")["news"][-1]["advice"]
    assert "hexes of 39 mm" in advice
    assert tab.ask("view")["finished"].endswith(f"on 8 sheets of A4. {advice}")
