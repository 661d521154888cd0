"""Fills the HTML templates. Every value is escaped, and its control characters are spelt out."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from sooth_core._utils.escaping import visible
from sooth_core.render import marks, phrases
from sooth_core.report import Kind


def render_template(name: str, **values: object) -> str:
    """Fills a file of the templates folder."""
    return _environment().get_template(name).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_spelt_out,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(Kind=Kind, marks=marks, phrases=phrases, asset=_asset, digest=_digest)
    return environment


def _spelt_out(value: object) -> str:
    return value if isinstance(value, Markup) else visible(str(value))


def _asset(name: str) -> Markup:
    """Returns one of our own styles or scripts, to stand in a page as it is."""
    return Markup(files(__package__).joinpath("templates", name).read_text("utf-8"))


def _digest(asset: str) -> str:
    return "sha256-" + b64encode(sha256(asset.encode()).digest()).decode()
