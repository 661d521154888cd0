"""Writes an equation on one line: MathML from a web page, or Office's own from a document or a slide."""

import re
from typing import TYPE_CHECKING

from sooth_core.loaders.packages import Element, attribute, child, tag_of
from sooth_core.loaders.runs import RAISED, fraction, grouped, lowered
from sooth_core.loaders.symbols import UNREADABLE

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_MAX_DEPTH = 60
_UNSEEN_OPERATORS = re.compile("[\u2061-\u2064]")  # Such as the "times" between two factors.
_SEPARATORS = {"mtable": "; ", "mtr": ", ", "mfenced": ", ", "m": "; ", "mr": ", ", "eqArr": "; "}


def mathml_text(node: "LexborNode", depth: int = 0) -> str:
    """Returns the text of a <math> element."""
    tag = node.tag or ""
    if depth > _MAX_DEPTH:
        return UNREADABLE
    if tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    inside = [inner for inner in node.iter() if inner.is_element_node]
    if not inside:
        text = node.text() if tag == "mtext" else node.text().strip()
        return " " if tag == "mspace" else _UNSEEN_OPERATORS.sub("", text)
    terms = [mathml_text(inner, depth + 1) for inner in inside]
    match tag, terms:
        case "mfrac", [top, bottom]:
            return fraction(top, bottom)
        case "msup" | "mover", [base, above]:
            return _scripted(base, "", above)
        case "msub" | "munder", [base, below]:
            return _scripted(base, below, "")
        case "msubsup" | "munderover", [base, below, above]:
            return _scripted(base, below, above)
        case "msqrt", _:
            return _root("".join(terms), "")
        case "mroot", [base, degree]:
            return _root(base, degree)
    text = _SEPARATORS.get(tag, " " if tag == "mmultiscripts" else "").join(terms)
    return f"({text})" if tag == "mfenced" else text


def office_math_text(element: Element) -> str:
    """Returns the text of an <m:oMath> element. The XML parser limits its depth."""

    def part(name: str) -> str:
        found = child(element, name)
        return "" if found is None else office_math_text(found)

    def sign(name: str, default: str) -> str:
        found = child(element, f"{tag}Pr", name)
        return default if found is None else attribute(found, "val") or ""

    match tag := tag_of(element):
        case "t":
            return _UNSEEN_OPERATORS.sub("", element.text or "")
        case "del":
            return ""
        case "f":
            return fraction(part("num"), part("den"))
        case "sSup" | "sSub" | "sSubSup":
            return _scripted(part("e"), part("sub"), part("sup"))
        case "limLow" | "limUpp":
            return f"{part('e')}({part('lim')}) "
        case "sPre":
            return _scripted("", part("sub"), part("sup")) + part("e")
        case "rad":
            return _root(part("e"), part("deg"))
        case "nary":
            return f"{_scripted(sign('chr', '∫'), part('sub'), part('sup'))} {part('e')}"
        case "func":
            return f"{part('fName')} {part('e')}"
        case "d":
            terms = (office_math_text(inner) for inner in element if tag_of(inner) == "e")
            return sign("begChr", "(") + sign("sepChr", "|").join(terms) + sign("endChr", ")")
    return _SEPARATORS.get(tag, "").join(filter(None, map(office_math_text, element)))


def _scripted(base: str, below: str, above: str) -> str:
    if below:
        base += lowered(below, base) if below.isdecimal() else f"_{grouped(below)}"
    if re.fullmatch(r"[+−-]?\d+", above):
        return base + above.translate(RAISED)
    if above in ("", "∘", "°", "′", "″"):
        return base + above.replace("∘", "°")
    return f"{base}^{grouped(above)}"


def _root(base: str, degree: str) -> str:
    return f" {degree.translate(RAISED)}√{grouped(base)} "
