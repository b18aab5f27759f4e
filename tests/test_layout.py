from support import ROOT


def test_the_tests_mirror_the_package():
    folders = {path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("test_*.py")}
    assert len(folders) > 15
    assert [folder for folder in folders if not (ROOT / "generator/babord" / folder / "__init__.py").exists()] == []
