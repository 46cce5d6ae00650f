"""What can go wrong in the club, apart from the rules."""


class StoreError(Exception):
    """The database cannot be used. The message names the cause."""


class NotFound(Exception):
    """No such thing, or it is another player's."""


class Stale(Exception):
    """The game has moved on from the position that the request names."""


class Spoils(Exception):
    """A replay would help with a game under way, and the player wanted to be asked."""


class Taken(Exception):
    """Another player has that nickname."""


class Deleted(Exception):
    """The player's data was deleted while this was being done."""


class Refused(Exception):
    """The club does not allow this now. `code` names the reason."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code
