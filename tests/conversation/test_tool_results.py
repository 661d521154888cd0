"""The real judge, on results as tools give them: each answer has a twin that takes a neighbour's or an old value."""

import json

import pytest
from chat import called, said

from sooth_core import verify

PAYMENTS = [{"id": 6, "subject": "Music", "amount": 50.0}, {"id": 7, "subject": "Rent", "amount": 1100.0}]
UPDATED = [
    *called("list_payments", {}, json.dumps(PAYMENTS)),
    *called("update_payment", {"id": 7, "amount": 1200}, {"message": "ok"}, "call_2"),
]
FRAME = "    kiln  loads  cracked\n0    Ash     12        3\n1  Birch     27        8\n2    Elm     19        5"
STOCK = json.dumps([{"glaze": f"Glaze {name}", "jars": 10 + at} for at, name in enumerate("BCDEFGHJKLMNPQRSTUVW")])

CASES = {
    "update": (UPDATED, "Your payments:\n- Music: 50\n- Rent: {}", 1200, 1100),
    "data frame": (called("run_python", {}, FRAME), "The Birch kiln took {} loads.", 27, 19),
    "cut short": (called("list_stock", {}, json.dumps({"body": STOCK})[:-90]), "- Glaze D: {} jars", 12, 14),
}


@pytest.mark.parametrize(("calls", "answer", "right", "wrong"), CASES.values(), ids=CASES)
def test_only_the_right_value_passes(calls, answer, right, wrong):
    messages = [said("user", "Where do things stand?"), *calls]
    assert [verify(answer.format(value), messages).ok for value in (right, wrong)] == [True, False]
