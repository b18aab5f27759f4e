"""Valid YAML means what it says, however a program or a person laid it out."""

import pytest
import yaml
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from babord import resources
from babord.files.loading.document import read_document
from babord.files.loading.nodes import Node
from babord.files.loading.records import Record
from babord.files.loading.source import Source
from babord.model.text import Localized
from babord.problems import Place, Problems
from support import DUEL, edited, scenario

pytestmark = pytest.mark.usefixtures("loader")


def plain(value):
    """What was read, without its positions."""
    if isinstance(value, Record):
        return {str(key): plain(one) for key, one in value.values.items()}
    if isinstance(value, Localized):
        return {"fr": value["fr"], "en": value["en"]}
    if isinstance(value, list | tuple):
        return [plain(one) for one in value if not isinstance(one, Place)]
    return value.text if isinstance(value, Node) else value


def read(text):
    problems = Problems()
    record = read_document(Source("test.yaml", text), problems).record
    assert not problems, (text, problems)
    return plain(record)


WORDS = (
    *("mer", "Été", "l’œil", "Null", "NO", "0101", "10:30", "a:b", "a,b", "a;b", "1,5", "#3", "#x", "'t", "&a", "*a"),
    *("!x", "wind: north", "vent :", "fr:", "en: x", "type: cutter", "-----", "---", "...", "```", "La\u00a0Belle"),
    *"#:-–?,;'\"[]{}&|>%@\\`~",
)


def texts(most):
    return st.lists(st.sampled_from(WORDS), min_size=1, max_size=most).map(" ".join).filter(lambda text: text != "~")


names = texts(5).filter(lambda name: len(name) <= 40)
titles = st.fixed_dictionaries({"fr": texts(8), "en": texts(8)})
story = st.lists(st.lists(texts(12), min_size=1, max_size=2).map("\n".join), min_size=2, max_size=3).map("\n\n".join)
points = st.integers(1, 12)
ships = st.fixed_dictionaries(
    {"name": names, "type": names, "at": st.sampled_from(["C3", "0305", [3, 5]]), "heading": st.just("NO")},
    optional={"pm": points},
)
fleets = st.fixed_dictionaries(
    {"name": names, "ships": st.lists(ships, min_size=1, max_size=2)},
    optional={
        "colour": st.just("#1f4e9c"),
        "goal": st.fixed_dictionaries({"reach": st.just(["A1-B2"]), "ships": st.lists(names, min_size=1, max_size=2)}),
    },
)
rules = st.fixed_dictionaries(
    {
        "source": titles,
        "ship_types": st.fixed_dictionaries({"brig": st.fixed_dictionaries({"name": names, "pm": points})}),
    },
    optional={"arc": st.just([[1, 0], [2, -1]]), "to_hit": st.just([4, 5])},
)
scenarios = st.fixed_dictionaries(
    {
        "title": titles | texts(8),
        "briefing": story | st.fixed_dictionaries({"fr": story, "en": texts(20)}),
        "wind": st.just("north"),
        "map": st.just({"size": "6' x 4'", "hex": "3,81 cm", "land": ["A1", "B1-B3"]}),
        "fleets": st.lists(fleets, min_size=2, max_size=2),
    },
    optional={"rules": rules | names},
)
tables = st.lists(st.fixed_dictionaries({"scenario": names}, optional={"map": st.booleans()}), min_size=1, max_size=3)
events = st.fixed_dictionaries({"event": titles | texts(8), "tables": tables}, optional={"rules": rules})
styles = st.fixed_dictionaries(
    {
        "default_flow_style": st.sampled_from([None, True, False]),
        "default_style": st.sampled_from([None, None, None, "'", '"', "|", ">"]),
        "width": st.integers(5, 100),
        "indent": st.integers(2, 6),
        "allow_unicode": st.booleans(),
        "sort_keys": st.booleans(),
        "explicit_start": st.booleans(),
        "canonical": st.sampled_from([False] * 5 + [True]),
        "line_break": st.sampled_from(["\n", "\r\n"]),
    }
)


def one_line(data):
    return yaml.safe_dump(data, default_style='"', default_flow_style=True, width=10**6)


@settings(max_examples=80, phases=[Phase.generate])
@given(scenarios | events | rules, styles)
def test_any_file_dumped_in_any_style_and_width_reads_back_the_same(data, style):
    dumped = yaml.safe_dump(data, **style)
    assume(yaml.safe_load(dumped) == data)  # at a narrow width, PyYAML can garble what it writes
    found = read(dumped)
    assert found == read(one_line(data))
    for key in data.keys() & {"title", "briefing", "event", "source"}:
        assert found[key] == (data[key] if isinstance(data[key], dict) else {"fr": data[key], "en": data[key]})


@pytest.mark.parametrize("path", resources.shipped().values(), ids=lambda path: path.stem)
@pytest.mark.parametrize("flow", [None, True])
def test_what_ships_can_be_rewritten_by_another_tool(path, flow):
    text = path.read_text(encoding="utf-8")
    data = yaml.load(text, yaml.BaseLoader)
    rewritten, original = read(yaml.safe_dump(data, default_flow_style=flow, allow_unicode=True)), read(text)
    assert rewritten == original


@pytest.mark.parametrize("title", ["Duel", "Ouessant : le grain #3"], ids=["alone", "beside what is forgiven"])
@pytest.mark.parametrize(
    "typed",
    [
        '\n  "Le navire\n  #3 doit\n  passer."',
        "'Le navire\n  # 3\n  -----\n  vent: nord'",
        "{fr: 'Au matin,\n\n    le vent : fort.', en: 'A squall,\n  en: two'}",
        '{fr: "Un, \\\n  deux}", en: Two}',
        "|\n  # Un\n  ```\n  name: a #b",
    ],
)
def test_quoted_and_block_text_is_what_a_standard_reader_gives(typed, title):
    standard = yaml.safe_load(f"briefing: {typed}")["briefing"]
    briefing = scenario(edited("Duel", title, "wind:", f"briefing: {typed}\nwind:")).briefing
    assert {"fr": briefing["fr"], "en": briefing["en"]} == (
        standard if isinstance(standard, dict) else {"fr": standard, "en": standard}
    )


def test_a_comment_between_brackets_stays_one():
    assert scenario(edited("hex: 40 mm", "land: [A1, #2 islands\n    B1]")) == scenario(
        edited("hex: 40 mm", "land: A1-B1")
    )


def test_a_comment_in_the_margin_does_not_end_a_block_of_text():
    assert scenario(DUEL + "briefing: |\n# draft\n  One.\n# cut\n  Two.\n").briefing["en"] == "One.\n\nTwo."
