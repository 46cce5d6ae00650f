from holeinone.cli.options import Json, NamingMoves, OneDeal
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.planning import plans


def plan(source: OneDeal, moves: NamingMoves = "", as_json: Json = False) -> None:
    """Get through a deal that you can restart. It uses every card on the board; ?? is unknown."""
    given = source.deal()
    position = given.start().replay(moves)
    found, known = plans.plan(position), position.deal
    if as_json:
        print_json({**vars(found), "board": str(known), **rules_as_json(known.game)})
        return
    print(rules_in_words(known.game))
    if found.winnable is False:
        print("It cannot be won.")
    elif not found.moves:
        print("It is won.")
    else:
        if found.restart and known != given:
            print(
                "This board has the cards that you have learnt. Use it from now on:",
                known,
                sep="\n",
            )
        print(f"{'Restart, and play' if found.restart else 'Play'}: {' '.join(found.moves)}")
        last = found.moves[-1]
        print(
            "That wins."
            if found.certain
            else f"Then ask again, and name what turns up: {last}=CARD"
        )
