"""The Redis that `toolbridge serve` starts when it is given none."""
