"""Reads a PPTX file slide by slide: the title, then the other shapes in order, then the speaker's notes."""

from collections.abc import Iterator

import pptx

from sooth_core.errors import InputError
from sooth_core.loaders.drawings import graphic_blocks, grid_blocks, paragraph_text, shape_text
from sooth_core.loaders.layout import Located, joined, tidy
from sooth_core.loaders.packages import Element, attribute, child, tag_of, unpacked, within
from sooth_core.loaders.problems import Room, warn
from sooth_core.source import Source

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "sldImg", "hdr")


def read_pptx(data: bytes, room: Room) -> Source:
    text, pictured = Located(), []
    for number, slide in enumerate(pptx.Presentation(unpacked(data, room)).slides, 1):
        shapes = list(within(slide.element, "sp", "tbl", "chart", "relIds"))
        title = tidy(" ".join(shape_text(shape) for shape in shapes if _placeholder(shape) in _TITLES))
        body = joined(block for shape in shapes for block in _blocks(shape, slide.part, room))
        notes = slide.notes_slide.element if slide.has_notes_slide else ()
        said = joined(block for shape in within(notes, "sp") for block in _paragraphs(shape, as_list=False))
        room.spend(len(title) + len(body) + len(said), "cells")  # A deck can list one slide many times.
        if title or body or said:  # An empty heading ends the reach of the last slide's title.
            text.add(f"# {title}".rstrip(), f"slide {number}")
            text.add(body, f"slide {number}")
            text.add(said, f"slide {number}, notes")
        elif any(True for _ in within(slide.element, "pic")):
            pictured.append(str(number))
    source = text.source(room.name)
    if not source.text:
        raise InputError(f"{room.name} has no text: it is blank, or holds only pictures.")
    if pictured:
        which = f"slide {pictured[0]} holds" if len(pictured) == 1 else f"slides {', '.join(pictured)} hold"
        warn(f"{room.name}: {which} only pictures, which are not read.")
    return source


def _placeholder(shape: Element) -> str | None:
    """What the layout keeps this shape for. None for a shape of the slide's own."""
    found = child(shape, "nvSpPr", "nvPr", "ph")
    return None if found is None else str(found.get("type", "obj"))


def _blocks(shape: Element, part: Element, room: Room) -> Iterator[str]:
    if tag_of(shape) == "tbl":
        yield from grid_blocks(shape, room)
    elif tag_of(shape) != "sp":
        yield from graphic_blocks(shape, part, room)
    elif _placeholder(shape) not in _TITLES:
        yield from _paragraphs(shape, as_list=_placeholder(shape) in ("obj", "body"))


def _paragraphs(shape: Element, *, as_list: bool) -> Iterator[str]:
    if _placeholder(shape) in _FURNITURE:
        return
    for paragraph in within(shape, "p"):
        if text := paragraph_text(paragraph):
            about = child(paragraph, "pPr")
            has_bullet = any(child(about, mark) is not None for mark in ("buChar", "buAutoNum"))
            if has_bullet or (as_list and child(about, "buNone") is None):
                text = f"{'  ' * min(int(attribute(about, 'lvl') or 0), 8)}- {tidy(text)}"
            yield text
