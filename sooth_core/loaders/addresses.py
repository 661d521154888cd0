"""Names a URL without its credentials."""

import re
from urllib.parse import urlsplit

# Keys and signatures go by any name, so a query shows only the values that are known to choose a page.
_HARMLESS = frozenset({"format", "hl", "id", "lang", "locale", "p", "page", "q", "title", "v", "version"})


def public_name(url: str) -> str:
    scheme, _, rest = url.partition("://")
    if not _parses(url):  # A password with a bare "/", "?" or "#" in it ends the host too soon.
        rest = rest.rpartition("@")[2] if "@" in rest else re.sub(r"^([^/?#:]*):[^/?#]*", r"\1:***", rest)
    address, _, query = re.sub(r"^[^/?#]*@", "", rest).partition("#")[0].partition("?")
    address = re.sub(r"(;[^/;=]*=)[^/;]*", r"\1***", address)
    shown = "&".join(_masked(pair) for pair in re.split("[&;]", query) if pair)
    return f"{scheme}://{address}{'?' if shown else ''}{shown}"


def _parses(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.port is not None or not parts.netloc.endswith(":")
    except ValueError:
        return False


def _masked(pair: str) -> str:
    key, equals, value = pair.partition("=")
    if key.lower() in _HARMLESS:
        return pair
    return f"{key}=***" if equals and value.strip("=") else "***"
