"""Counting how often something is asked. `access` sets the limits."""

import threading
import time
from collections import OrderedDict

_REMEMBERED = 10_000


class RateLimiter:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._interval, self._burst = 1 / per_second, burst
        self._full_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def allows(self, key: str, cost: int = 1) -> bool:
        with self._lock:
            now = time.monotonic()
            full_at = max(now, self._full_at.get(key, now)) + cost * self._interval
            if full_at - now > self._burst * self._interval:
                return False
            self._full_at[key] = full_at
            self._full_at.move_to_end(key)
            if len(self._full_at) > _REMEMBERED:
                self._full_at.popitem(last=False)
            return True
