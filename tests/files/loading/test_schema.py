import json

import jsonschema
import pytest
import yaml

from babord import resources
from babord.files.loading.forms import FILES as KINDS
from babord.files.loading.forms import json_schema
from babord.jobs.check import check
from support import DUEL, babord, checked, edited

FILES = [*resources.shipped().values(), *map(resources.default_rules_file, ("fr", "en"))]


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_is_one(kind):
    jsonschema.Draft7Validator.check_schema(json_schema(kind))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_what_ships_passes(path):
    jsonschema.Draft7Validator(json_schema(check(path).kind)).validate(yaml.safe_load(path.read_bytes()))


@pytest.mark.parametrize(
    "swaps", [("heading: NE", "haeding: NE"), ("north", "up"), ("15", "201"), ("title: Duel\n", "")]
)
def test_mistakes_fail(swaps):
    validator = jsonschema.Draft7Validator(json.loads(babord("schema").stdout))
    assert validator.is_valid(yaml.safe_load(DUEL))
    assert validator.is_valid(yaml.safe_load(edited("wind: north", "vent: nord")))
    assert not validator.is_valid(yaml.safe_load(edited(*swaps)))


@pytest.mark.parametrize(
    ("old", "new", "is_valid"),
    [
        ("name: France", "name: France\n    objectif: aucun", True),
        ("hex: 40 mm", "hauts fonds: [A1]\n  terre: no", True),
        ("wind: north", "VENT: Nord\nregles: {pour_toucher: 4-5-6, arc de tir: [1, 0]}\nturns: 12 tours", True),
        ("heading: NE", "Cap: nord est", True),
        ("name: France", "name: France\n    color: 1f4e9c", True),
        ("columns: 15\n  rows: 11", "taille: 120 x 80 cm", True),
        ("name: France", "name: France\n    color: '#1f4e'", False),
        ("wind: north", "wind:", False),
        ("wind: north", "wind: north\nturns: aucun", False),
        (DUEL[DUEL.index("  - name: Britain") :], "", False),
        ("\n      - {name: Alert, type: cutter, at: N9, heading: NW}", " []", False),
        ("  columns: 15\n  rows: 11\n", "", False),
        ("  rows: 11\n", "", False),
        ("hex: 40 mm", "size: 120 x 80 cm", False),
    ],
)
def test_the_schema_and_the_reader_agree(old, new, is_valid):
    text = edited(old, new)
    validator = jsonschema.Draft7Validator(json_schema("scenario"))
    assert (validator.is_valid(yaml.safe_load(text)), checked(text).valid) == (is_valid, is_valid)
