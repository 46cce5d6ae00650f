import asyncio
from functools import partial

from holeinone.club.errors import Busy, StoreError
from holeinone.web.group_commit import Writer


def written_together(store, works):
    """Each one's result or error."""

    async def write():
        return await asyncio.gather(*map(Writer(store).run, works), return_exceptions=True)

    return asyncio.run(write())


def merge(store, source, error=None):
    with store.transaction() as db:
        db.execute("INSERT INTO merges VALUES (?, 'target')", (source,))
        if error:
            raise error
    return source


def on_disk(store):
    with store.reading() as db:
        return [source for (source,) in db.execute("SELECT source FROM merges ORDER BY 1")]


def test_a_write_that_fails_leaves_nothing_and_undoes_no_other(store):
    busy = Busy("wait")
    works = [partial(merge, store, *each) for each in (("a",), ("b", busy), ("c",))]
    assert written_together(store, works) == ["a", busy, "c"]
    assert on_disk(store) == ["a", "c"]


def test_no_write_is_confirmed_if_their_commit_is_lost(store):
    def lose_it():
        with store.transaction() as db:
            db.execute("ROLLBACK")  # as SQLite does when the disk is full

    answers = written_together(store, [partial(merge, store, "a"), lose_it])
    assert [type(answer) for answer in answers] == [StoreError] * 2
    assert on_disk(store) == []
