"""A threshold fitted to a team's own labels, and its stored form.

Any change to the file but a new optional key needs a new version and a migration here.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from sooth_core._utils.files import atomic_write, writing
from sooth_core.errors import InputError
from sooth_core.loaders.decoding import read_text
from sooth_core.verdicts.ignoring import IgnoreRule, rule_names

SCHEMA_VERSION = 1
_FORMAT = "sooth-profile"


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """A threshold that holds for `judge` alone. `fit` records what it was fitted to and what it promises."""

    threshold: float
    judge: str
    fit: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if isinstance(self.threshold, bool) or not (
            isinstance(self.threshold, int | float) and 0 < self.threshold <= 1
        ):
            raise InputError(f"The profile's threshold is {self.threshold!r}, not a probability above 0 and at most 1.")
        if not (isinstance(self.judge, str) and self.judge):
            raise InputError(f"The profile's judge is {self.judge!r}, not the name of a judge.")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file in one step, so that a reader never sees half of it."""
        data = {"format": _FORMAT, "schema_version": SCHEMA_VERSION, **asdict(self)}
        with writing(path), atomic_write(path, private=False) as file:
            file.write(json.dumps({**data, "checksum": _checksum(data)}, indent=2).encode() + b"\n")


def load_profile(
    path_or_profile: str | os.PathLike[str] | Profile, *, judge: str, ignore: Iterable[IgnoreRule] = ()
) -> Profile:
    """Reads a profile, and refuses one that is damaged, of a later version, or fitted to other settings."""
    if isinstance(path_or_profile, Profile):
        profile, name = path_or_profile, "The profile"
    elif isinstance(path_or_profile, str | os.PathLike):
        profile, name = _read(Path(path_or_profile)), f"The profile {os.fspath(path_or_profile)}"
    else:
        raise InputError(
            f"profile is {type(path_or_profile).__name__}. Give the path of a file that `sooth calibrate` wrote."
        )
    if profile.judge != judge:
        raise InputError(
            f"{name} was fitted to the judge {profile.judge!r}, and this judge is {judge!r}. "
            "Run `sooth calibrate ROWS` with this judge, on the rows that were audited, and with --labels if they "
            "were reviewed."
        )
    # Ignoring more can only lower the rate of false alarms, so the promise then still holds.
    if lacking := [rule for rule in profile.fit.get("ignore", ()) if rule not in rule_names(ignore)]:
        raise InputError(f"{name} was fitted while ignoring {', '.join(lacking)}. Ignore the same, or calibrate again.")
    return profile


def _read(path: Path) -> Profile:
    def damaged(why: str) -> InputError:
        return InputError(f"The profile {path} is damaged: {why}. Run `sooth calibrate` to write it again.")

    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise damaged(f"it is not JSON ({error})") from error
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise InputError(f"{path} is not a Sooth profile, or is damaged. `sooth calibrate` writes one.")
    version = data.get("schema_version")
    if isinstance(version, int) and version > SCHEMA_VERSION:
        raise InputError(
            f"The profile {path} has schema_version {version}, and this release reads {SCHEMA_VERSION}. Upgrade Sooth."
        )
    if version != SCHEMA_VERSION:
        raise damaged(f"its schema_version is {version!r}")
    if data.pop("checksum", None) != _checksum(data):
        raise damaged("its content does not match its checksum")
    try:
        return msgspec.convert(data, Profile)
    except msgspec.ValidationError as error:
        raise damaged(str(error)) from error


def _checksum(data: Mapping[str, Any]) -> str:
    """Of the values and not the bytes, so that a formatter may change the spacing, the key order or 1.0 to 1."""
    values = json.loads(json.dumps(data), parse_int=float)
    return "sha256:" + hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()
