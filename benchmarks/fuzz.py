"""Feeds the readers and the exact checks random text, and looks for input that takes more than linear time.

python -m benchmarks.fuzz [--cases N] [--growth N] [--seed N]

Any text within the limits must give a report, and every offset must slice the original.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from sooth_core import InputError, Report, Source, Verifier
from sooth_core._utils.lru import forget
from sooth_core.testing import ScriptedJudge

PIECES = [
    *"\n \t.,:;!?-–—_*#>|`~=+/\\\"'“”‘’«»()[]{}<>$£€%&@^°×0159aAxZ。，：！年月一万\r\0\x1b\x85\u2028\u200b\u202e\ufeff",
    *["\ud800", "\u0301", "İ", "ß", "ﬁ", "½", "²", "٣", "\ufdfa", "😀", "\r\n", "\n\n", ". ", ", ", ": ", "  ", "\n  "],
    *["- ", "1. ", "## ", "> ", "```", "**", "| a | b |\n", "|---|---|\n", "a,b,c\n", "1;2;3\n", "key: ", "k: v\n"],
    *['{"a": ', '"b", ', "[1]", "[^2]", "](", "Pet(a=", "f(x) returned: ", "null", "&a ", "*a", "<!--", "\\u00", "\\n"],
    *["12", "3.5", "1,200", "1.000,5", "1e999", "9" * 25, "2026-03-04", "31/02/26", "10:30", "9 am", "May ", "Q3 "],
    *["one ", "twenty ", "hundred ", "million ", "half ", "and ", "to ", "of ", "not ", "about ", "total ", "per "],
    *[" kg", " km/h", " days", "Monday ", "tomorrow ", "Dr. ", "U.S. ", "e.g. ", "It ", "The shop ", "word ", "zwei "],
    *["https://", "a@b.co", "www.", "+44 ", "AB-12", "v1.2.3", "Rp ", "source 1: ", "1990s ", "3rd ", "B.C. ", "T00:"],
]
GROWTH = 8  # Times the size, at which linear work takes 8 times as long and quadratic work 64.
SLOWEST = 1e-3  # Seconds a character, about what the model takes over an answer. Linear work can be too slow as well.


def random_text(rng: random.Random) -> str:
    """A few pieces in many orders make more structure than all of them at once."""
    return "".join(rng.choices(rng.sample(PIECES, rng.randint(2, 20)), k=rng.randint(0, 80)))


def check(verifier: Verifier, answer: str, source: str, question: str | None) -> Report:
    """Returns the report, or raises AssertionError if it breaks a promise. The texts must be within the limits."""
    report = verifier.verify(answer, Source(source, "source"), question)
    assert Report.from_dict(report.to_dict()).to_dict() == report.to_dict()
    end = 0
    for verdict in report.verdicts:
        assert end <= verdict.start and answer[verdict.start : verdict.end] == verdict.text, verdict
        end = verdict.end
        for finding in verdict.findings:
            assert answer[finding.start : finding.end] == finding.text, finding
        for evidence in filter(None, [verdict.evidence, *(finding.evidence for finding in verdict.findings)]):
            assert source[evidence.start : evidence.end] == evidence.text, evidence
    return report


def failures(verifier: Verifier, seed: int, cases: int) -> Iterator[str]:
    """Yields each broken promise. Refusing a text is one, and so is finding claims in under half of them."""
    rng, with_claims = random.Random(seed), []
    for _ in range(cases):
        answer, source = random_text(rng), random_text(rng)
        inputs = answer, rng.choice([source, source + answer]), rng.choice([None, random_text(rng)])
        try:
            with_claims.append(any(check(verifier, *inputs).verdicts))
        except Exception as error:
            yield f"{error!r:.200} on {inputs!a}"
    if with_claims.count(True) < cases / 2:
        yield f"Only {with_claims.count(True)} of {cases} answers got a verdict."


def repeated_units(seed: int, count: int) -> Iterator[tuple[str, str]]:
    """An opening and what to repeat after it: each piece alone, then mixtures."""
    rng = random.Random(seed)
    for at in range(count):
        if at < len(PIECES):
            yield "", PIECES[at]
        else:
            yield "".join(rng.choices(PIECES, k=rng.randint(0, 2))), "".join(rng.choices(PIECES, k=rng.randint(1, 3)))


def growth(work: Callable[[str], object], opening: str, unit: str, size: int) -> tuple[float, float]:
    """Processor seconds at `size` characters, and at GROWTH times that. The better of two runs drops a pause."""

    def cost(repeats: int) -> float:
        forget()
        started = time.process_time()
        with suppress(InputError):
            work(opening + unit * repeats + "x")
        return time.process_time() - started

    def best(repeats: int) -> float:
        return min(cost(repeats), cost(repeats + 1))  # The same text twice would come from a function's own cache.

    return best(size // len(unit)), best(size * GROWTH // len(unit))


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=20_000, help="random texts")
    parser.add_argument("--growth", type=int, default=400, help="repeated patterns")
    parser.add_argument("--size", type=int, default=2_000, help="the smaller size of a repeated pattern")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", action="store_true", help="use the real judge, which is far slower")
    options = parser.parse_args(argv)
    verifier = Verifier() if options.model else Verifier(judge=ScriptedJudge())
    problems = 0
    for failure in failures(verifier, options.seed, options.cases):
        problems += 1
        print(failure, flush=True)
    usual = "The shop sold 12 kg of tea on 3 May for £40."
    roles: dict[str, Callable[[str], object]] = {
        "source": lambda text: verifier.verify(usual, text),
        "answer": lambda text: verifier.verify(text, usual),
        "question": lambda text: verifier.verify(usual, usual, text),
    }
    for opening, unit in repeated_units(options.seed, options.growth):
        for role, work in roles.items():
            small, large = growth(work, opening, unit, options.size)
            if large > max(0.05, 2.5 * GROWTH * small) or large > SLOWEST * GROWTH * options.size:
                problems += 1
                print(f"{opening!a} + {unit!a} * n as the {role}: {small:.3f} s, then {large:.3f} s", flush=True)
    print(f"{problems} problems in {options.cases:,} texts and {options.growth:,} patterns")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
