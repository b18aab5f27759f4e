import shutil

from babord import resources
from babord.app import boot
from babord.cache import cached
from support import babord


def test_a_result_is_made_again_only_when_its_input_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("BABORD_CACHE", str(tmp_path))
    assert cached("x", 1, lambda: b"first") == b"first"
    assert cached("x", 1, lambda: b"second") == b"first"
    assert cached("x", 2, lambda: b"third") == b"third"


def test_the_kit_is_the_same_from_a_cache_that_is_empty_full_damaged_or_out_of_reach(write, tmp_path):
    def kit(cache):
        assert babord("build", write(), "--only", "kit", cwd=tmp_path, BABORD_CACHE=str(cache)).returncode == 0
        return (tmp_path / "output/duel/kit.pdf").read_bytes()

    cache = tmp_path / "cache"
    kits = [kit(cache), kit(cache), kit(write() / "under-a-file")]
    assert len(list(cache.iterdir())) > 5
    for path in cache.iterdir():
        path.write_bytes(path.read_bytes()[:100])
    assert len({*kits, kit(cache)}) == 1


def test_the_home_screen_is_drawn_again_only_when_a_shipped_file_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("BABORD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(resources, "SCENARIOS", shutil.copytree(resources.SCENARIOS, tmp_path / "scenarios"))
    monkeypatch.setattr(boot, "thumbnail", lambda _: "first")
    first = boot.boot_data()
    monkeypatch.setattr(boot, "thumbnail", lambda _: "second")
    assert boot.boot_data() == first
    with (tmp_path / "scenarios/convoi.yaml").open("a") as file:
        file.write("# changed\n")
    assert {entry["picture"] for entry in boot.boot_data()["library"]} == {"second"}
