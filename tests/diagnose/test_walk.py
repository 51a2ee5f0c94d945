"""Walking playbooks."""

import pytest

from bot.catalog.knowledge import load_knowledge
from bot.diagnose.walk import Pick, walk
from bot.present.buttons import PlaybookRef


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


def walks(playbooks, start, picks=()):
    here = walk(playbooks, start, picks)
    yield picks, here
    for outcome in here.check.outcomes if here.check else ():
        yield from walks(playbooks, start, (*picks, Pick(here.check.id, outcome.id)))


def test_every_path_ends_asks_nothing_twice_and_fits_a_button(knowledge):
    for start in knowledge.playbooks:
        for picks, here in walks(knowledge.playbooks, start):
            asked = [turn.check.question for turn in here.turns if turn.pick]
            assert len(asked) == len(set(asked)) == len(picks)
            assert len(PlaybookRef(release="v3.0.3", playbook=start, picks=picks).pack()) < 1000


@pytest.mark.parametrize(
    ("start", "picks"),
    [
        ("gone", []),
        ("barrier-stuck", [Pick("barrier-age", "gone")]),
        ("barrier-stuck", [Pick("gone", "late")]),
    ],
)
def test_picks_that_no_longer_fit_lead_nowhere(knowledge, start, picks):
    assert walk(knowledge.playbooks, start, picks) is None
