"""The manifest, `.env.example`, the lock and the docs say what the code does."""

import re
import tomllib
from pathlib import Path

import yaml
from dotenv import dotenv_values

from bot.catalog.record import Case, Extension, Message, Record, Solution
from bot.settings import Settings, load_settings
from bot.slack import listeners
from bot.slack.runtime.credentials import SCOPES
from bot.store.schema import metadata

ROOT = Path(__file__).parents[1]
SETTINGS = {field.alias for field in Settings.model_fields.values()}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def first_column(page):
    text = read(page).replace("| In the URL's query |", "\0")
    cells = re.findall(
        r"^\| (\**`[^|]*)", re.sub(r"\0.*?\n\n", "", text, flags=re.DOTALL), re.MULTILINE
    )
    return {name for cell in cells for name in re.findall(r"`([\w:]+)`", cell)}


def test_the_manifest():
    manifest = yaml.safe_load(read("slack-manifest.yaml"))
    features = manifest["features"]
    events = manifest["settings"]["event_subscriptions"]["bot_events"]
    assert manifest["oauth_config"]["scopes"]["bot"] == list(SCOPES)
    assert {entry["command"] for entry in features["slash_commands"]} == set(listeners.COMMANDS)
    assert {entry["callback_id"] for entry in features["shortcuts"]} == set(listeners.SHORTCUTS)
    assert all(len(entry["name"]) <= 24 for entry in features["shortcuts"])
    assert {event.partition(".")[0] for event in events} == set(listeners.EVENTS)


def test_env_example_has_every_setting_at_its_default(tmp_path, monkeypatch):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    defaults = load_settings()
    uncommented = re.sub(r"^# (?=[A-Z_]+=)", "", read(".env.example"), flags=re.MULTILINE)
    (tmp_path / ".env").write_text(uncommented)
    assert set(dotenv_values(tmp_path / ".env")) == SETTINGS
    assert load_settings().model_dump(exclude={"port"}) == defaults.model_dump(exclude={"port"})


def test_the_settings_reference():
    assert first_column("docs/settings.md") == SETTINGS | set(SCOPES)


def test_every_table_and_record_field_is_described():
    assert first_column("docs/stored-data.md") == set(metadata.tables)
    fields = {
        name
        for model in (Record, Message, Solution, Case, Extension)
        for name in model.model_fields
    }
    assert first_column("docs/records.md") == fields


def test_every_dependency_is_locked():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    for wanted, lock in (
        (project["dependencies"], "requirements.txt"),
        (project["optional-dependencies"]["dev"], "requirements-dev.txt"),
    ):
        locked = set(re.findall(r"^([\w-]+)==", read(lock), re.MULTILINE))
        assert {re.match(r"[\w-]+", requirement)[0] for requirement in wanted} <= locked


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
