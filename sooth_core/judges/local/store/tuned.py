"""The file of our own weights that ships in the wheel."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from sooth_core.errors import CheckError
from sooth_core.judges.local.calibration import Calibration
from sooth_core.judges.local.onnx.network import Tensors

_FORMAT = "1"


@dataclass(frozen=True)
class Tuned:
    """Low-rank changes and the head, with a probe: one input, and its logits at full precision."""

    tensors: Tensors
    probe: dict[str, NDArray[Any]]
    fingerprint: str  # Of the tensors. It names the compiled model in the cache, and the judge in reports.
    calibration: Calibration

    @classmethod
    def load(cls, path: Path) -> "Tuned":
        try:
            with safe_open(path, "numpy") as stored:
                about = stored.metadata()
                arrays = {name: stored.get_tensor(name) for name in stored.keys()}  # noqa: SIM118
            if about["format"] != _FORMAT:
                raise ValueError(f"its format is {about['format']}, not {_FORMAT}")
            probe = {
                name.removeprefix("probe."): arrays.pop(name) for name in list(arrays) if name.startswith("probe.")
            }
            tensors = {name: value.astype(np.float32) for name, value in arrays.items()}
            return cls(tensors, probe, about["fingerprint"], Calibration(**json.loads(about["calibration"])))
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise CheckError(f"Cannot read the judge's weights at {path} ({error}). Install Sooth again.") from error

    def save(self, path: Path) -> None:
        arrays: dict[str, NDArray[Any]] = {name: value.astype(np.float16) for name, value in self.tensors.items()}
        arrays |= {f"probe.{name}": value for name, value in self.probe.items()}
        about = {
            "format": _FORMAT,
            "fingerprint": self.fingerprint,
            "calibration": json.dumps(asdict(self.calibration)),
        }
        save_file({name: np.ascontiguousarray(value) for name, value in arrays.items()}, path, about)
        path.chmod(0o644)
