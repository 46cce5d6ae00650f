"""The types of what kernels take."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.floating]
Integers: TypeAlias = NDArray[np.integer]
Numbers: TypeAlias = NDArray[np.number]
Records: TypeAlias = NDArray[np.void]

# These exist only in compiled code, where a record's fields are attributes and a vector is a value.
Record: TypeAlias = Any
Vector: TypeAlias = Any
