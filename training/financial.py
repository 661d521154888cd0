"""Our answers to TAT-QA's questions about annual reports, as rows for the benchmark. Nothing is trained on them."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from training.replies import read_labels

# Each set of answers, with the file of TAT-QA that holds its questions.
FILES = {"financial": "tatqa_dataset_dev.json", "financial-test": "tatqa_dataset_test_gold.json"}


def financial_rows(data: Path, split: str) -> Iterator[dict[str, object]]:
    """A good answer and its bad twin for each question."""
    contexts = json.loads((data / FILES[split]).read_bytes())
    asked = {own["uid"]: (own["question"], context) for context in contexts for own in context["questions"]}
    for labels in read_labels(split):
        question, context = asked[labels["question"]]
        for kind, answer in (("good", labels["good"]), (labels["kind"], labels["bad"])):
            yield {
                "id": f"{labels['question']}/{kind}",
                "group": context["table"]["uid"],
                "kind": kind,
                "question": question,
                "sources": [_page(context)],
                "answer": answer,
                "hallucinated": kind != "good",
            }


def _page(context: dict[str, Any]) -> str:
    """The paragraphs and then the table, whose first row is its header, as a converter to Markdown gives them."""
    header, *rows = context["table"]["table"]
    table = "\n".join(" ".join(f"| {' | '.join(row)} |".splitlines()) for row in (header, ["---"] * len(header), *rows))
    return "\n\n".join([*(paragraph["text"] for paragraph in context["paragraphs"]), table])
