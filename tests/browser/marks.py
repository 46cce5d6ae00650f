"""What the table shows, and how its cards are marked."""

PLACES = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".card")].map((e) => e.getBoundingClientRect().toJSON());
}"""


def shown(table, selector=".card.up"):
    return set(table.page.eval_on_selector_all(selector, "all => all.map((e) => e.dataset.card)"))


def doubted(table):
    """The worse run, in order."""
    steps = table.page.eval_on_selector_all(
        "[data-doubt]", "all => all.map((e) => [+e.dataset.doubt, e.dataset.card ?? 'draw'])"
    )
    return [move for _, move in sorted(steps)]


def places_of_cards(table):
    return table.page.evaluate(PLACES)
