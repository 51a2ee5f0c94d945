"""Every check, run over all the records."""

from collections.abc import Iterable

from bot.catalog.git import Repository
from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import Knowledge
from bot.catalog.verify.coverage import measure_coverage
from bot.catalog.verify.drift import list_gone_messages
from bot.catalog.verify.names import NameChecker, OutsideNames
from bot.catalog.verify.pins import check_pins
from bot.catalog.verify.queries import check_queries, queries_of
from bot.catalog.verify.report import Remark, Report
from bot.catalog.verify.secret_options import check_secret_options
from bot.catalog.verify.source import Source
from bot.settings import Settings


def verify(
    knowledge: Knowledge,
    repository: Repository,
    settings: Settings,
    newer_ref: str | None = None,
    postgres_url: str | None = None,
    own_queries: Iterable[tuple[str, str, str | None, str | None]] = (),
) -> Report:
    """`own_queries` are those that the bot itself sends, as `check_queries` takes them."""
    source = Source(repository)
    release = source.find(settings.rw_version)
    newer = source.require(newer_ref) if newer_ref else None
    if not (release or newer):
        # A repository that cannot be read at all must not pass as one that lacks every pin.
        source.require("HEAD")
    records = knowledge.records.values()
    report = Report(broken_files=list(knowledge.problems), has_release=release is not None)
    report.faults += [
        Remark(record.id, f"the related record {related.id} does not exist")
        for record in records
        for related in record.related
        if related.id not in knowledge.records
    ]
    check_queries([*queries_of(knowledge), *own_queries], source, postgres_url, report)
    for snapshot in filter(None, dict.fromkeys([release, newer])):
        check_secret_options(snapshot, report)
    check_pins(records, source, report)
    names = NameChecker(source, release, OutsideNames(settings.knowledge_dir))
    names.check(records, report)
    if newer:
        list_gone_messages(records, release, newer, report)
        names.list_gone(records, newer, report)
    measure_coverage(knowledge, newer or release, IndexFolder(settings.data_dir), report)
    return report
