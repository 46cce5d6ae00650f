"""The page's judging jobs, asked as the page asks them."""

from holeinone.reviewing.steps import runs_of
from tests.page.engine import played, rule_of, seen

# In deal 214. No tap of it is a blunder from where it is made, but three of its runs are.
CREEPING = "7S 8D 9C TH 9D TD draw KD AC KC AH draw draw QS JH TS draw 7C 8C 7D 6H draw"


def about_run(before, after, winnable):
    question = seen(before.view())
    if winnable:
        unseen = before.view().unseen
        question["winnable"] = [None if card in unseen else card for card in before.deal.cards]
    return {**question, "played": after.moves[len(before.moves) :]}


def pages_review(think, end, winnable=False):
    """Its steps and its headline, and the processor time from the last run on."""
    steps, seconds = [], 0.0
    for before, after in runs_of(end):
        shown = (*after.view().tableau, *after.view().waste)
        turned = [card for card in shown if card in before.view().unseen]
        run = {**about_run(before, after, winnable), "start": len(before.moves), "turned": turned}
        steps.append(think("judge", run))
        seconds = think.seconds
    lost_at = None
    if end.status == "lost":
        kept = think("lastWinnable", played(end))
        lost_at, seconds = 0 if kept is None else kept + 1, seconds + think.seconds
    game = {**rule_of(end.deal.game), "steps": steps, "strokes": end.strokes, "lost_at": lost_at}
    return steps, think("sumUp", game), seconds + think.seconds


def tutors_word(think, position, winnable=False):
    runs = runs_of(position)
    start = runs[-1][1] if runs else position.deal.start()
    return think("check", {**about_run(start, position, winnable), "legal": position.legal})
