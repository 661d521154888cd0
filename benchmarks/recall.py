"""How often a paraphrase's evidence is found in a long source, by words alone and with the search by meaning.

python -m benchmarks.recall [--sizes CHARACTERS...]

The paraphrases are model-labelled, and written to share few words with their evidence.
"""

import argparse
import csv
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks import filler
from sooth_core import Verifier
from sooth_core.judges.local import semantic
from sooth_core.judges.local.loading import Loader
from sooth_core.verifier import read_case

BEST = 4  # The judge is sure to read about so many hits.


def paraphrases() -> list[list[str]]:
    with (Path(__file__).parent / "paraphrases.tsv").open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def source(size: int) -> str:
    """One text that holds every piece of evidence, evenly spread from its start to its end."""
    pieces, rows = filler.prose(size), paraphrases()
    for at, (evidence, _, _) in enumerate(rows):
        pieces = filler.buried(evidence, pieces, at / (len(rows) - 1))
    return filler.paragraphs(pieces)


def recall(text: str) -> tuple[float, float]:
    searcher = Loader.of(None).searcher(download=True)
    assert searcher
    found = []
    for evidence, claim, _ in paraphrases():
        case = read_case(claim, text)[1]
        (query,) = case.queries
        wider = searcher.widened(case, [query])[0] if semantic.is_wanted(case, query) else None
        found.append([any(evidence in hit.segment.text for hit in one.hits[:BEST]) for one in (query, wider or query)])
    by_words, by_meaning = np.mean(found, axis=0)
    return by_words, by_meaning


def passes(text: str | None) -> tuple[float, float]:
    """The shares of paraphrases and of wrong twins that pass. With no text, the evidence is the whole source."""
    verifier = Verifier()
    good, bad = np.mean([[verifier.verify(one, text or row[0]).ok for one in row[1:]] for row in paraphrases()], axis=0)
    return good, bad


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[25_000, 250_000], metavar="CHARACTERS")
    parser.add_argument("--recall-only", action="store_true", help="do not run the judge")
    options = parser.parse_args(argv)
    print("| Source | Search | Evidence found | Paraphrases passed | Wrong twins passed |\n|---|---|---|---|---|")
    if not options.recall_only:
        print("| The evidence alone | | | {:.0%} | {:.0%} |".format(*passes(None)))
    for size in options.sizes:
        text = source(size)
        searches = zip(("Words", "Words and meaning"), recall(text), (0, semantic.DOUBTED), strict=True)
        for name, found, doubted in searches:
            with patch.object(semantic, "DOUBTED", doubted):
                judged = " | " if options.recall_only else "{:.0%} | {:.0%}".format(*passes(text))
            print(f"| {size:,} characters | {name} | {found:.0%} | {judged} |", flush=True)


if __name__ == "__main__":
    main()
