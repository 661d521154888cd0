"""Gives the characters that symbol fonts draw. In the font Symbol, the letter "m" is a "µ"."""

import re

UNREADABLE = "\ufffd"  # Stands for what cannot be read, so that its neighbours do not join into another value.

_SYMBOL_ROWS = {
    0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?",
    0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
    0x60: "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
    0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵",
    0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
    0xE0: "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪",
    0xF1: "⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
}
# Of the picture fonts, only the bullets, boxes, ticks and arrows.
_FONTS = {
    "symbol": {start + at: sign for start, row in _SYMBOL_ROWS.items() for at, sign in enumerate(row)},
    "wingdings": {
        **dict.fromkeys(b"lnuv\x9f\xa7\xd8", "•"),
        **dict.fromkeys(b"opqr\xa8", "☐"),
        **dict(zip(b"x\xab\xfb\xfc\xfd\xfe", "☒★✗✓☒☑", strict=True)),
        **dict(zip(b"\xdf\xe0\xe1\xe2\xe7\xe8\xe9\xeaJKL", "←→↑↓←→↑↓☺😐☹", strict=True)),
    },
    "wingdings2": dict(zip(b"OPQRST\xa3", "✗✓☒☑☒☒☐", strict=True)),
    "wingdings3": {},
    "webdings": dict(zip(b"ar", "✓✗", strict=True)),
}
# A PDF names the part of a font that it holds as "ABCDEF+SymbolMT".
_NAME = re.compile(r"(?:[a-z]{6}\+)?(symbol|wingdings[23]?|webdings)(?:mt)?(?:[-,].*)?")
_PRIVATE = 0xF000  # Office stores a symbol's code with this added.


def symbol_font(font: str | None) -> str:
    """Returns the short name of a symbol font, and "" for any other."""
    found = _NAME.fullmatch(re.sub(r"""[\s'"]""", "", font).lower()) if font else None
    return found[1] if found else ""


def drawn(text: str, font: str) -> str:
    """Returns what the text looks like in one of the fonts that `symbol_font` names."""
    return "".join(_drawn(character, _FONTS[font]) for character in text) if font else text


def has_sign(font: str, character: str) -> bool:
    """Whether the font draws this character. A PDF may give either it or its place in the font."""
    return character in _FONTS[font].values()


def _drawn(character: str, signs: dict[int, str]) -> str:
    code = ord(character)
    if _PRIVATE <= code <= _PRIVATE + 0xFF:
        code -= _PRIVATE
    elif code > 0xFF or character.isspace():  # A program takes these from another font.
        return character
    return " " if code == 0x20 else signs.get(code, UNREADABLE)
