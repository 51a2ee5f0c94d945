import logging

from bot.catalog.history.reader import current_history
from bot.slack.runtime import upkeep


async def test_the_history_is_built_once_the_source_is_there_and_again_each_day(
    slack, stopped_bot, indexed, source, tmp_path, monkeypatch, caplog
):
    caplog.set_level(logging.INFO, "bot")
    monkeypatch.setattr(upkeep, "HISTORY_WATCH_SECONDS", 0.05)
    await stopped_bot.start(RWBOT_SOURCE=tmp_path / "clone")
    await slack.until(lambda: "Could not read the history" in caplog.text)
    assert current_history(indexed) is None

    (tmp_path / "clone").symlink_to(source.folder)
    await slack.until(lambda: "history is up to date" in caplog.text)
    first = current_history(indexed)
    assert first.releases == ["v2.5.3", "v3.0.3"]
    assert not upkeep._is_history_due(indexed)

    monkeypatch.setattr(upkeep, "HISTORY_MAX_AGE_SECONDS", 0)
    await slack.until(lambda: current_history(indexed).built_at > first.built_at)
