"""Parses YAML into the tree that JSON gives, with its offsets."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

import yaml

from sooth_core.reading.literals import Node
from sooth_core.reading.sentences import Span

_KEY = re.compile(r"^[ \t]*+(?:- \{?)?[\w\"'./-][\w \"'./()-]{0,40}:(?: |\r?$)", re.MULTILINE)
_LAYOUT = re.compile(r"^(?:[ \t]+\S|- \{?\w+: |[a-z_]+: )", re.MULTILINE)
_SENTENCES = re.compile(r"(?:\w+ ){3}\w{3,}[.!?] [A-Z]")
_COMMENT = re.compile(r"(?:(?<![^\r\n])[ \t]*+#|(?<!\S)#(?=[ #]))[^\r\n]+")
# Programs that print "key: value" lines do not quote "order #5705", which YAML would cut off as a comment.
_NUMBER_SIGN = re.compile(r"(?<=\S )#(?=[^\s#])")
_STAND_IN = "\uf8f0"
_WRITTEN = {
    '"': re.compile(r"\\(?:\r\n|[\s_ntrvfNLP])|(?P<character>\\(?:x..|u.{4}|U.{8}|.)|[^\s\\])"),
    "'": re.compile(r"(?P<character>''|\S)"),
}
_UNESCAPED = re.compile(r"(?P<character>\S)")


def parse_yaml(text: str, start: int, end: int) -> Node | None:
    """Returns the stretch as YAML, if it is that and not prose with a few colons."""
    # YAML forbids indenting with tabs, which people do all the same. No replacement moves an offset.
    body = re.sub(r"\r(?!\n)", "\n", text[start:end]).replace("\t", " ")
    lines = [line for line in body.splitlines() if line.strip() and not line.lstrip().startswith("#")]
    outer = [line for line in lines if not line.startswith(" ")]  # An indented line may continue a long value.
    is_keyed = len(_KEY.findall(body)) * 2 >= len(lines) or all(map(_KEY.match, outer))
    if len(_KEY.findall(body)) < 2 or not is_keyed or not _LAYOUT.search(body):
        return None
    return _parsed(_NUMBER_SIGN.sub(_STAND_IN, body), start)


def _parsed(body: str, start: int, *, may_be_cut: bool = True) -> Node | None:
    try:
        if "&" in body and any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(body, yaml.BaseLoader)):
            return None  # Aliases can expand without limit. The text is then read line by line.
        root = yaml.compose(body, yaml.BaseLoader)
        return _as_node(root, start) if isinstance(root, yaml.CollectionNode) else None
    except yaml.MarkedYAMLError as error:
        if may_be_cut and error.problem == "found unexpected end of stream" and error.context_mark:
            # It was cut short inside a string. The closing mark takes the last place, so that no offset passes the end.
            return _parsed(body[:-1].rstrip("\\") + body[error.context_mark.index], start, may_be_cut=False)
        return None
    except (yaml.YAMLError, RecursionError, ValueError):
        return None


def _as_node(item: yaml.Node, offset: int) -> Node:
    node = Node(offset + item.start_mark.index, offset + item.end_mark.index)
    node.key_start = node.start
    if isinstance(item, yaml.ScalarNode):
        node.value, node.style = item.value.replace(_STAND_IN, "#"), item.style or " "
    elif isinstance(item, yaml.SequenceNode):
        node.children = [_as_node(child, offset) for child in item.value]
    else:
        for key, value in item.value:
            if not isinstance(key, yaml.ScalarNode):
                raise ValueError("A key is not plain text.")
            if not key.style and _SENTENCES.search(key.value):
                raise ValueError("A key is a paragraph that ends in a colon.")
            node.children.append(child := _as_node(value, offset))
            child.key, child.key_start = key.value.replace(_STAND_IN, "#"), offset + key.start_mark.index
    return node


def comments(text: str, tree: Node, start: int, end: int) -> Iterator[Span]:
    """Yields the comments of a stretch of YAML. The parser drops them, though they often say what a value means."""
    for value in (*_values(tree), Node(end, end)):
        yield from (found.span() for found in _COMMENT.finditer(text, start, value.start))
        start = value.end


def _values(node: Node) -> Iterator[Node]:
    if node.value is not None:
        yield node
    for child in node.children:
        yield from _values(child)


def folded_offsets(text: str, node: Node) -> Callable[[int], int]:
    """Returns a function from an offset in a YAML value to the same place in `text`.

    Folding and indenting change only white space, so the two have their other characters in the same order.
    """
    start, end = node.start, node.end
    if node.style in "'\"":
        start, end = start + 1, end - 1
    elif node.style in "|>":
        start += len(text[start:end].splitlines()[0])
    pattern = _WRITTEN.get(node.style, _UNESCAPED)
    spans = [found.span() for found in pattern.finditer(text, start, end) if found["character"]] or [(start, end)]
    shown = [found.start() for found in _UNESCAPED.finditer(node.value or "")][: len(spans)]

    def moved(offset: int) -> int:
        at = bisect_left(shown, offset)
        if at < len(shown) and shown[at] == offset:
            return spans[at][0]
        return spans[at - 1][1] if at else start

    return moved
