"""What can go wrong in the club, apart from the rules."""


class StoreError(Exception):
    """The database cannot be used. The message names the cause."""


class NotFound(Exception):
    """No such thing, or it is another player's."""


class Stale(Exception):
    """A competition's hole has moved on from the position that the request names."""


class Taken(Exception):
    """Another player has that nickname."""


class Busy(Exception):
    """Too much is asked at once. Trying again shortly is right."""


class Refused(Exception):
    """The club does not allow this now. `code` names the reason."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code
