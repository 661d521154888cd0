"""Finds the drivers that the contract's tests run on. `SOOTH_DRIVERS=langchain,crewai` imports only those modules."""

import os
import pkgutil
from importlib import import_module

import pytest

from tests.adapters import drivers as package

_ALL = ",".join(module.name for module in pkgutil.iter_modules(package.__path__))
_MODULES = (os.environ.get("SOOTH_DRIVERS") or _ALL).split(",")
DRIVERS = [driver for name in _MODULES for driver in import_module(f"{package.__name__}.{name}").DRIVERS]


def drivers(*needs, where=lambda driver: True):
    """Runs a test on each driver that lacks none of these."""
    return cases("driver", [(d,) for d in DRIVERS if not set(needs) & set(d.lacks) and where(d)])


def cases(names, rows):
    """Parametrises a test, and leaves it out where no chosen driver has such a case."""
    if not rows:
        return lambda test: None
    ids = ["-".join(getattr(value, "__name__", value) for value in row) for row in rows]
    return pytest.mark.parametrize(names.split(), rows, ids=ids)


def build(driver, script, guard, **options):
    """A driver that may retry after a look-up. One that cannot intercept calls has to be told that it is safe."""
    return driver(script, guard, **({} if driver.intercepts else {"read_only_tools": ["get_price"]}) | options)


def actions(reports):
    return [report.action for report in reports]
