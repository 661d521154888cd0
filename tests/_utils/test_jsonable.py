import json
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum

from sooth_core._utils.jsonable import json_line, to_jsonable


class Size(Enum):
    LARGE = "L"


@dataclass
class Item:
    size: Size
    price: Decimal
    tags: set


def test_objects_become_plain_values():
    item = Item(Size.LARGE, Decimal("4.10"), {"sale", "new"})
    plain = {"size": "L", "price": "4.10", "tags": ["new", "sale"]}
    assert to_jsonable({1: (item, item, float("inf"))}) == {"1": [plain, plain, "inf"]}


def test_a_cycle_ends_in_text():
    loop = [1]
    loop.append(loop)
    assert to_jsonable(loop) == [1, "[1, [...]]"]


def test_a_line_is_one_line_and_reads_back():
    text = "a\nb\u2028c\x85d \ud83d é"
    (line,) = json_line(text).decode().splitlines()
    assert json.loads(line) == text
