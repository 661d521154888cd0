import re
from pathlib import Path

import pytest

from sooth_core import lang
from sooth_core.lang.stemming import stem
from sooth_core.lang.table import LANGUAGES, all_meanings

SOURCE = " ".join(path.read_text("utf-8") for path in Path(lang.__file__).parents[1].rglob("*.py"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_table_of_a_language_is_read(code):
    """A misspelt name would drop its words in silence."""
    read = set(re.findall(r'(?:all_\w+|by_language|_pattern)\(\s*"(\w+)"', SOURCE))
    assert {name for name in vars(LANGUAGES[code]) if name.isupper() and not name.startswith("_")} <= read


def test_a_table_is_joined_across_languages():
    months = all_meanings("MONTHS")
    assert {months[name] for name in ("march", "märz", "marzo", "mars", "maret")} == {3}


@pytest.mark.parametrize(
    "words",
    [
        "ship ships shipped shipping",
        "family families",
        "supply supplies",
        "child children",
        "month monthly",
        "booking bookings",
        "movie movies",
    ],
)
def test_forms_of_one_word_share_a_stem(words):
    assert len({stem(word) for word in words.split()}) == 1
