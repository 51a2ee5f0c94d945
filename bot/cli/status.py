"""`rwbot status`: is the cluster healthy, and if not, why?"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import UserError

if TYPE_CHECKING:
    from bot.diagnose.diagnoser import Diagnoser
    from bot.evidence.cluster.status import Status
    from bot.present.sections import Section

_EXIT_STATUS = {"healthy": 0, "unhealthy": 1, "unknown": 2}


def status(
    as_json: Annotated[bool, typer.Option("--json", help="Print the status as JSON.")] = False,
) -> None:
    """Ask the cluster at RWBOT_CLUSTER_URL how it is. It only reads the catalog.

    Exits with 0 if it is healthy, 1 if it is not, and 2 if that cannot be told.
    """
    import asyncio

    from bot.answer import Answer
    from bot.catalog.library import Library
    from bot.cli.cluster import show_live_facts
    from bot.cli.render import show
    from bot.diagnose.diagnoser import Diagnoser
    from bot.evidence.cluster import cluster_release, open_cluster
    from bot.evidence.cluster.statements import FOR_STATUS
    from bot.evidence.cluster.status import judge
    from bot.present.status import status_card
    from bot.settings import load_settings

    settings = load_settings()
    if (cluster := open_cluster(settings)) is None:
        if as_json:
            print(json.dumps({"state": "unknown", "findings": [], "playbook": None}))
        raise UserError("RWBOT_CLUSTER_URL is not set, so there is no cluster to ask")
    snapshot = asyncio.run(cluster.read(*FOR_STATUS))
    diagnoser = Diagnoser(Library.open(settings, cluster_release(settings, cluster)))
    found = judge(snapshot, diagnoser)
    if as_json:
        print(json.dumps(found.to_json()))
    else:
        show(status_card(found, _cause(found, diagnoser)).sections)
        if found.has_cause:
            show_live_facts(cluster, Answer(found.diagnosis), diagnoser)
    raise typer.Exit(_EXIT_STATUS[found.state])


def _cause(found: "Status", diagnoser: "Diagnoser") -> "list[Section | None]":
    from bot.answer import answer_about
    from bot.cli.cluster import playbook_so_far
    from bot.present.error import Audience, error_card
    from bot.present.memory import Memory

    diagnosis = found.diagnosis
    if found.playbook:
        return playbook_so_far(found.snapshot, diagnoser, found.playbook, diagnosis.release, True)
    if not found.has_cause:
        return []
    answer = answer_about(diagnoser, diagnosis.findings, diagnosis.release)
    return list(error_card(answer, Memory(), Audience(has_room=True)).sections)
