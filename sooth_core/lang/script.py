"""Letters and words in the scripts that Sooth reads."""

import re

HAN = "\u3400-\u9fff"
LETTER = f"[^\\W\\d_{HAN}]"
HAS_HAN = re.compile(f"[{HAN}]")
WORD = re.compile(f"{LETTER}+")


def words_in(text: str) -> list[str]:
    """Returns the words in lower case. Most tokens are plain words, and splitting is faster than a pattern."""
    found = []
    for token in text.lower().split():
        if token.isascii() and token.isalpha():
            found.append(token)
        else:
            found += WORD.findall(token)
    return found
