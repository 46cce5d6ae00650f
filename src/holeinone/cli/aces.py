from holeinone.cli.options import Json
from holeinone.cli.output import print_json
from holeinone.dealing.picking import graded_aces


def aces(as_json: Json = False) -> None:
    """List deals of Hole in One that can be cleared in one stroke, the easiest first."""
    for number, grade in graded_aces():
        if as_json:
            print_json({"deal": number, "grade": grade})
        else:
            print(f"{number:<8} {grade}")
