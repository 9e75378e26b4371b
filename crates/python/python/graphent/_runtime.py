"""Threads, seeds and warnings."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.utils import check_random_state

from graphent import _native

Floats: TypeAlias = NDArray[np.float64]
Seed: TypeAlias = int | np.random.RandomState | None


class GraphentWarning(UserWarning):
    """Something that should lower trust in a result, or an assumption that a reader made."""


def warn(messages: Iterable[str], depth: int = 1) -> None:
    """Warn at the user's line, which is `depth` calls above the caller."""
    for message in messages:
        warnings.warn(message, GraphentWarning, stacklevel=2 + depth)


def seed_of(random_state: Seed) -> int:
    """An integer is the seed itself, as on the command line."""
    if isinstance(random_state, Integral):
        return int(random_state)
    return int(check_random_state(random_state).randint(2**31))


@contextmanager
def threads(count: int) -> Iterator[None]:
    """Limit the threads of the calls that this thread makes inside a ``with`` block.

    The default is one per core, or ``RAYON_NUM_THREADS``. Results do not depend on it.
    """
    if not 1 <= count <= 1024:
        raise ValueError(f"the number of threads is {count}, but must be from 1 to 1024")
    earlier = _native.set_threads(count)
    try:
        yield
    finally:
        _native.set_threads(earlier)
