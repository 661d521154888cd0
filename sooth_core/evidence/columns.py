"""A signal's values, one for each candidate segment."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.float64]


def column(values: Iterable[float]) -> Column:
    """The values, as an array."""
    return np.fromiter(values, np.float64)
