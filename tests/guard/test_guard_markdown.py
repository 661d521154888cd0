"""Whatever is taken out of random Markdown, or marked in it, the rest renders with no marker left over."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from sooth_core import Guard
from sooth_core.guard.policy import MESSAGE
from tests.guard.scripted import SOURCES, Model, ScriptedVerifier

STRAY = re.compile(r"\*|`|\||---|~~|\]\(|^#", re.MULTILINE)
EMPTY = re.compile(r"<(li|h\d|strong|em|blockquote|code|a)\b[^>]*>\s*</\1>|</thead>\s*</table>")


def document(rng):
    def town():
        return rng.choice(["Leeds", "Bath", "Hull", "York"])

    def sentence():
        form = rng.choice(["{}", "{}", "**{}**", "*{}*", "`{}`", "[{}](https://example.com/a)"])
        return f"The shop {rng.randrange(1, 99)} is in {form.format(town())}."

    def prose():
        text = " ".join(sentence() for _ in range(rng.randint(1, 3)))
        if "*" in text or "[" in text:
            return text
        form = rng.choice(["{}", "**{}**", "*{}*", "~~{}~~", "[{}](https://example.com/b)"])
        return rng.choice(["", f"{sentence()} "]) + form.format(text) + rng.choice(["", f" {sentence()}"])

    def lines(make):
        return "\n".join(make(number) for number in range(1, rng.randint(2, 4)))

    blocks = [
        prose,
        prose,
        lambda: f"## Shops in {town()}\n\n{prose()}",
        lambda: lines(lambda n: f"- {prose()}" + rng.choice(["", f"\n  - {sentence()}"])),
        lambda: lines(lambda n: f"{n}. **Shop {n}:** {sentence()}"),
        lambda: lines(lambda n: f"> {sentence()}"),
        lambda: "| Shop | Town |\n|---|---|\n" + lines(lambda n: f"| North {n} | **{town()}** |"),
        lambda: "```python\n" + lines(lambda n: f"shop_{n} = open_shop('{town()}')") + "\n```",
    ]
    return "\n\n".join(rng.choice(blocks)() for _ in range(rng.randint(1, 4)))


def faults(text):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    found = STRAY.findall(re.sub(r"<[^>]+>", "", html)) + [each[0] for each in EMPTY.finditer(html)]
    return found + ["open fence"] * (text.count("```") % 2)


@pytest.mark.parametrize("way", ["run", "stream"])
@pytest.mark.parametrize("on_flag", ["redact", "annotate", "block"])
def test_the_markdown_stays_well_formed(on_flag, way):
    guard, edited = Guard(verifier=ScriptedVerifier(), retries=0, on_flag=on_flag), 0
    for seed in range(60):
        answer = document(random.Random(seed))
        assert faults(answer) == []
        if way == "run":
            shown = guard.run(Model(answer), SOURCES).answer
        else:
            shown = "".join(guard.stream(re.findall(r".{1,7}", answer, re.DOTALL), SOURCES))
        assert faults(shown) == [], (answer, shown)
        if "York" not in answer:
            assert shown == answer
        elif on_flag == "annotate":
            assert "[contradicted by the sources]" in MarkdownIt().enable("table").render(shown)
        else:
            assert "York" not in shown, (answer, shown)
        edited += shown not in (answer, MESSAGE)
    assert edited > 10 or (on_flag, way) == ("block", "run")
