"""Makes sources of files, folders, globs and URLs."""

from sooth_core.loaders.formats import load_bytes
from sooth_core.loaders.locations import load_file, load_sources
from sooth_core.loaders.problems import SourceWarning

__all__ = ["SourceWarning", "load_bytes", "load_file", "load_sources"]
