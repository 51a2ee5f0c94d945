"""What the live cluster adds to a command, if RWBOT_CLUSTER_URL is set."""

import asyncio
from typing import TYPE_CHECKING

import typer

from bot.answer import Answer
from bot.cli.render import show
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.walk import walk
from bot.evidence.cluster.answering import answer_checks, can_answer
from bot.evidence.cluster.names import Wanted, look_up
from bot.evidence.cluster.snapshot import Snapshot
from bot.evidence.cluster.statements import FOR_STATUS
from bot.present.buttons import PlaybookRef
from bot.present.cluster import names_section
from bot.present.playbook import Progress, playbook_card, way_on_from
from bot.present.sections import Section
from bot.present.steps import drops_something

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster


def show_live_facts(cluster: "Cluster", answer: Answer, diagnoser: Diagnoser) -> None:
    """Below a card or a playbook that is already printed."""
    sections: list[Section | None] = []
    release = answer.diagnosis.release
    if answer.playbooks:
        if can_answer(answer.playbooks[0].entry):
            snapshot = asyncio.run(cluster.read(*FOR_STATUS))
            sections = playbook_so_far(snapshot, diagnoser, answer.playbooks[0].id, release)
    elif answer.diagnosis.findings:
        wanted = Wanted.of(answer.finding, drops_something(answer.finding, release))
        if wanted and (names := asyncio.run(look_up(cluster, wanted))):
            sections = [names_section(names)]
    if sections:
        typer.echo()
        show(sections)


def playbook_so_far(
    snapshot: Snapshot, diagnoser: Diagnoser, start: str, release: str, is_in_status: bool = False
) -> list[Section | None]:
    playbooks = diagnoser.library.knowledge.playbooks
    path = walk(playbooks, start, ())
    assert path
    answered = answer_checks(snapshot, playbooks, path, ())
    path, ref = answered.walk, PlaybookRef(release=release, playbook=start)
    error = diagnoser.look_up_record(path.record, release) if path.record else None
    progress = Progress(ref, path, error, answered=answered.unsaid() if is_in_status else answered)
    return [*playbook_card(progress, is_private=False).sections, way_on_from(path)]
