"""A kit's folder is enough to make the kit again."""

import shutil

from PIL import Image

from support import DUEL, babord, edited


def test_an_event_is_remade_from_its_copies_alone(write, tmp_path):
    write("club/maison.yaml", "ship_types: {frigate: {pm: 3}}")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "club/logo.png")
    write("club/2026/tables/duel.yaml", DUEL + "rules: ..\\..\\maison.yaml # ours\n")
    far = write("far/duel.yaml", edited("Duel", "Far") + f"rules: {tmp_path / 'club/maison.yaml'}\n")
    tables = f"[tables/duel, premier-duel, '{far}', {{scenario: '{far}'}}]"
    write("club/2026/fête.yaml", f"event: Fête\nclub: {{logo: ../logo.png}}\ntables: {tables}\n")
    assert babord("build", "club/2026/fête.yaml", "-o", "first", cwd=tmp_path).returncode == 0
    copies = tmp_path / "first/fête/sources"
    assert (copies / "2026/tables/duel.yaml").read_bytes() == (tmp_path / "club/2026/tables/duel.yaml").read_bytes()
    assert (copies / "2026/premier-duel.yaml").exists()
    shutil.rmtree(tmp_path / "club")
    shutil.rmtree(tmp_path / "far")
    assert babord("build", copies / "2026/fête.yaml", "-o", "second", cwd=tmp_path).returncode == 0
    for name in ("paper.pdf", "card-stock.pdf"):
        assert (tmp_path / "first/fête" / name).read_bytes() == (tmp_path / "second/fête" / name).read_bytes()


def test_building_a_folder_does_not_pick_up_the_copies(write, tmp_path):
    write()
    for _ in range(2):
        assert babord("build", ".", "-o", ".", cwd=tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["duel", "duel.yaml"]
    assert (tmp_path / "duel/sources/duel.yaml").read_text() == DUEL
    assert babord("build", "duel/", cwd=tmp_path).stdout.count("kit.pdf") == 1
