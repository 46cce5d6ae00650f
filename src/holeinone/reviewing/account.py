"""The account of a game: strokes = expected_strokes + skill + luck + residual."""

from dataclasses import dataclass

from holeinone.coach.words import Words
from holeinone.odds.turns import Turn
from holeinone.reviewing.steps import LABELS, Decision, Step, judge, runs_of
from holeinone.rules.cards import UNSEEN
from holeinone.rules.errors import IllegalMove, require_type, whole_number
from holeinone.rules.position import Position
from holeinone.solver.solving import last_winnable


@dataclass(frozen=True)
class Review:
    """Every figure is in strokes, so a positive `skill` or `luck` is a loss."""

    strokes: int
    steps: tuple[Step, ...]
    # Hindsight, with every card known: the move that gave up the last win, or 0 if there never
    # was one. None if the game was won, or has unseen cards.
    lost_at: int | None = None

    @property
    def expected_strokes(self) -> float:
        return self.steps[0].expected_strokes if self.steps else float(self.strokes)

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(step.decision for step in self.steps if step.decision)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(turn for step in self.steps for turn in step.turns)

    @property
    def skill(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)

    @property
    def luck(self) -> float:
        return sum((turn.luck for turn in self.turns), 0.0)

    @property
    def residual(self) -> float:
        return self.strokes - self.expected_strokes - self.skill - self.luck

    def summary(self, language: str = "en") -> str:
        """Its figures add up to the score."""
        from holeinone.native.memory import new_record
        from holeinone.reviewing.headline import HEADLINE, LEDGER, sum_up

        words, ledger, headline = Words(language), new_record(LEDGER), new_record(HEADLINE)
        made = ((step.decision, step.end) for step in self.steps if step.decision)
        rows = [(each.move, end, LABELS.index(each.label), each.cost) for each, end in made]
        ledger["decisions"][: len(rows)], ledger["count"] = rows, len(rows)
        ledger["strokes"], ledger["lost_at"] = self.strokes, self.lost_at or 0
        ledger["expected_strokes"], ledger["luck"] = self.expected_strokes, self.luck
        sum_up(ledger, headline)

        def said(group: str) -> list[tuple[str, int]]:
            fields = zip(headline[group].dtype.names, headline[group].tolist(), strict=True)
            return [(f"headline.{name}", value) for name, value in fields if value]

        expected, label = words.figure(int(headline["expected"]) / 10), LABELS[headline["label"]]
        error = "" if label == "fine" else words.say(f"headline.{label}")
        sentences = [
            words.say("headline.score", expected=expected, strokes=self.strokes),
            *(words.say(key, strokes=words.figure(tenths / 10)) for key, tenths in said("parts")),
            *(words.say(key, error=error, move=move) for key, move in said("mistakes")),
        ]
        return " ".join(each[0].upper() + each[1:] for each in sentences)


def review(position: Position, *, seed: int = 0, winnable: bool = False) -> Review:
    """What was luck and what was skill in a finished game.

    With `winnable`, the figures allow for a deal that was picked as one that can be won.
    """
    require_type(position, Position, "review takes the Position at the end of a game")
    seed = whole_number(seed, "a seed")
    if position.status == "playing":
        raise IllegalMove("the game is not over: a review needs every move to the end", "not-over")
    steps = tuple(judge(*run, seed, winnable=winnable) for run in runs_of(position))
    return Review(position.strokes, steps, _lost_at(position))


def _lost_at(position: Position) -> int | None:
    if position.status == "won" or UNSEEN in position.deal.cards:
        return None
    last = last_winnable(position)
    return 0 if last is None else last + 1
