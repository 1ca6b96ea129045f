"""Makes every unseeded generator in `random` and `numpy.random` follow from the run's seed."""

from __future__ import annotations

import random
import sys

_entropy = random.Random(0)
_seed_generator = random.Random.seed
_numpy_seed = 0


def _seed_from_entropy(self: random.Random, a: float | str | bytes | bytearray | None = None, version: int = 2) -> None:
    _seed_generator(self, _entropy.getrandbits(128) if a is None else a, version)


random.Random.seed = _seed_from_entropy  # type: ignore[method-assign]
random.seed = random.random.__self__.seed  # type: ignore[attr-defined]


def seed_all(seed: int) -> None:
    global _numpy_seed
    _entropy.seed(seed)
    random.seed()
    _numpy_seed = _entropy.getrandbits(128)
    if "numpy.random" in sys.modules:
        seed_numpy()


def seed_numpy() -> None:
    """Called when the program imports NumPy, which takes too long to import for those who do not."""
    entropy = random.Random(_numpy_seed)
    sys.modules["numpy.random"].seed(entropy.getrandbits(32))
    # Where default_rng(), and every other generator made without a seed, gets one.
    sys.modules["numpy.random.bit_generator"].randbits = entropy.getrandbits  # type: ignore[attr-defined]
