"""Seeded examples of figures that the sources do not give in those words: shares, counts, sums, scales and suggestions.

They teach the judge when to trust what the exact checks worked out. A right figure and a wrong one share each wording.
"""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from training.examples import Example
from training.generated.records import Piece, example_from, invented_name, truth
from training.replies import call_messages

Drawn = tuple[str, str, list[list[Piece]]]  # A source, a question and the answer's sentences.

_RATES = ["conversion rate", "uptime", "yield", "attendance", "churn", "humidity", "margin", "coverage", "open rate"]
_ROWS = [
    ("invoice", "status", "paid", "overdue", "amount"),
    ("booking", "state", "confirmed", "cancelled", "price"),
    ("parcel", "status", "delivered", "delayed", "postage"),
    ("claim", "decision", "approved", "rejected", "payout"),
    ("subscription", "status", "active", "paused", "fee"),
    ("repair", "stage", "finished", "waiting", "cost"),
]
_LINES = ["Revenue", "Cost of sales", "Operating income", "Net income", "Inventories", "Total assets", "Long-term debt"]
_LINES += ["Capital expenditures", "Accounts payable", "Research and development", "Interest expense", "Goodwill"]
_SUGGESTIONS = ["I suggest {} of ${}.", "You might try {} of ${}.", "How about {} of ${}?", "I'd start with {} of ${}."]
_STATEMENTS = ["You have {} of ${}.", "There is {} of ${} on the account.", "I can see {} of ${}."]
_SETTINGS = ["a monthly limit", "a reserve", "a bid", "a savings goal", "a standing order", "a deposit"]
_RIGHT = 0.62


def calculations(rng: random.Random) -> Iterator[Example]:
    """Examples without end, as documents or as a tool's result."""
    while True:
        if rng.random() < 0.12:
            example = _suggestion(rng)
        else:
            source, question, sentences = rng.choice([_rates, _rows, _rows, _statement, _statement, _cap])(rng)
            example = example_from([source], rng.sample(sentences, rng.randint(1, min(3, len(sentences)))), question)
        if rng.random() < 0.5:
            tool = rng.choice(["get_report", "run_query", "lookup", "search_files"])
            messages = [
                {"role": "user", "content": example.question},
                *call_messages("a", tool, "{}", example.sources[0]),
            ]
            example = replace(example, question="", sources=messages)
        yield example


def _figure(rng: random.Random, form: str, right: float, wrong: Sequence[float]) -> tuple[str, str]:
    words = form.format(right if rng.random() < _RIGHT else rng.choice(wrong))
    return words, truth(words == form.format(right))


def _rates(rng: random.Random) -> Drawn:
    (name, other), what = (invented_name(rng) for _ in range(2)), rng.choice(_RATES)
    own, theirs, before = (share / 2 for share in rng.sample(range(4, 198), 3))
    samples, key = rng.randint(5, 95), what.replace(" ", "_")
    rows = [
        {"name": name, f"{key}_samples": samples, key: {"last_week": before / 100, "this_week": own / 100}},
        {"name": other, f"{key}_samples": samples + 3, key: {"last_week": theirs / 100, "this_week": theirs / 100}},
    ]
    if rng.random() < 0.5:
        rows, before = [{"name": name, f"{key}_samples": samples, key: own / 100}], own + 1
    frame = rng.choice(
        [f"{name}'s {what} is ", f"This week {name} has a {what} of ", f"The {what} at {name} stands at "]
    )
    stated = _figure(rng, "{:g}%", own, [theirs, before, samples, own / 10])
    return json.dumps(rng.sample(rows, len(rows))), f"What is the {what} for {name}?", [[frame, stated, "."]]


def _rows(rng: random.Random) -> Drawn:
    thing, key, usual, rare, field = rng.choice(_ROWS)
    count, first = rng.randint(3, 8), rng.randint(100, 900)
    states = [usual, rare, *rng.choices([usual, rare], k=count - 2)]
    scale = rng.choice([100, 100, 10])
    amounts = [cents / scale for cents in rng.sample(range(300, 9000), count)]
    ids = [f"{thing[0].upper()}{first + 7 * number}" for number in range(count)]
    rows = [
        {f"{thing}_id": id, key: state, field: amount} for id, state, amount in zip(ids, states, amounts, strict=True)
    ]
    state = rng.choice([usual, rare])
    matching = [amount for amount, own in zip(amounts, states, strict=True) if own == state]
    (one, two), (best, most) = rng.sample(range(count), 2), rng.choice([(max, "highest"), (min, "lowest")])
    top, named = amounts.index(best(amounts)), rng.randrange(count)
    named = top if rng.random() < 0.5 else named

    def money(right: float, *wrong: float) -> tuple[str, str]:
        return _figure(rng, "${:,.2f}", right, [*wrong, right + 10, right + 1, right + 0.5])

    sentences: list[list[Piece]] = [
        ["You have ", _figure(rng, "{}", count, [count - 1, count + 1]), f" {thing}s."],
        [_figure(rng, "{}", len(matching), [len(matching) + 1, count]), f" of your {thing}s are {state}."],
        [f"Together the {thing}s come to ", money(sum(amounts), sum(amounts[1:])), "."],
        [f"The {state} ones total ", money(sum(matching), sum(amounts)), "."],
        [f"{ids[one]} and {ids[two]} add up to ", money(amounts[one] + amounts[two]), "."],
        [f"The difference between {ids[one]} and {ids[two]} is ", money(abs(amounts[one] - amounts[two])), "."],
        [(ids[named], truth(named == top)), f" has the {most} {field}."],
        [f"{ids[one]} is ", (f"your only {states[one]} {thing}", truth(states.count(states[one]) == 1)), "."],
    ]
    return json.dumps(rng.choice([rows, {f"{thing}s": rows}])), f"Tell me about my {thing}s.", sentences


def _statement(rng: random.Random) -> Drawn:
    firm, year, lines = invented_name(rng), rng.randint(2015, 2025), rng.sample(_LINES, 4)
    old = [rng.randint(400, 9000) for _ in lines]
    new = [round(value * rng.choice([rng.uniform(0.7, 0.96), rng.uniform(1.04, 1.5)])) for value in old]
    cells = [
        ["", str(year), str(year - 1)],
        *([line, f"{b:,}", f"{a:,}"] for line, a, b in zip(lines, old, new, strict=True)),
    ]
    mark = rng.choice([" | ", "\t", "    ", "\n"])
    source = f"{firm} Inc.\n(in millions)\n" + "\n".join(map(mark.join, cells))
    at, to = rng.sample(range(len(lines)), 2)
    line, other, was, now = lines[at].lower(), lines[to].lower(), old[at], new[at]
    change, rose = abs(now - was), (now > was) == (rng.random() < 0.8)
    moved = (
        rng.choice(["rose", "increased", "grew"] if rose else ["fell", "decreased", "declined"]),
        truth(rose == (now > was)),
    )
    percent = _figure(rng, "{:.1f}%", 100 * change / was, [100 * change / now, 100 * change / was + 2.3])
    ratio = _figure(rng, "{:.2f}", now / new[to], [was / old[to], new[to] / now, now / new[to] + 0.11])
    sentences: list[list[Piece]] = [
        [f"{firm} reported {line} of ", _figure(rng, "${:,} million", now, [was, new[to]]), f" in FY{year}."],
        [f"In {year - 1}, {line} was ", _figure(rng, "${:.2f} billion", was / 1000, [now / 1000, was / 100]), "."],
        [f"{lines[at]} ", moved, " by ", _figure(rng, "${:,} million", change, [change + 100, change + 9]), "."],
        [f"{lines[at]} ", moved, " ", percent, f" from {year - 1} to {year}."],
        [f"The ratio of {line} to {other} in {year} is about ", ratio, "."],
        [f"{lines[at]} / {other} = {now:,} / {new[to]:,} = ", ratio, "."],
        [
            f"Average {line} = ({now:,} + {was:,}) / 2 = ",
            _figure(rng, "${:,.1f} million", (now + was) / 2, [now + was]),
            ".",
        ],
    ]
    return source, f"What can you say about {firm}'s {line} in FY{year}?", sentences


def _cap(rng: random.Random) -> Drawn:
    cap, perk = rng.choice([20, 25, 40, 50, 75, 100]), rng.choice(["voucher", "refund", "rebate", "account credit"])
    offer = rng.choice([cap - 5, cap - 10, cap // 2, cap, cap + 10, cap * 2])
    rule = rng.choice(["Agents may give a {} of up to ${} after a delay.", "For delays, the {} is at most ${}."])
    frame = rng.choice(["For the delay, I can give you ", "Sorry about the delay; I'm able to offer "])
    sentence: list[Piece] = [frame, (f"a ${offer} {perk}", truth(offer <= cap)), "."]
    return rule.format(perk, cap), "It came late. What can you do?", [sentence]


def _suggestion(rng: random.Random) -> Example:
    setting, balance = rng.choice(_SETTINGS), rng.randint(300, 4000)
    is_suggested = rng.random() < 0.6
    answer = rng.choice(_SUGGESTIONS if is_suggested else _STATEMENTS).format(setting, 5 * rng.randint(4, 55))
    source = json.dumps({"holder": invented_name(rng), "balance": balance})
    example = example_from([source], [[answer if is_suggested else (answer, "not_found")]], f"What about {setting}?")
    return replace(example, no_fact=[(0, len(answer))] if is_suggested else (), tight=False)
