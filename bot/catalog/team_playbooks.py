"""A team's playbooks and extensions, joined with the built-in ones."""

from collections.abc import Container
from pathlib import Path

import yaml

from bot.catalog.files import read_yaml
from bot.catalog.playbook import Playbook, PlaybookExtension


def is_playbook_file(file: Path, team_dir: Path) -> bool:
    """A team may have kept records in `playbooks/` before the name meant anything to the bot."""
    if not file.is_relative_to(team_dir / "playbooks"):
        return False
    try:
        content = read_yaml(file)
    except (OSError, ValueError, yaml.YAMLError):
        return True
    return not (isinstance(content, dict) and "messages" in content)


def join_playbooks(
    built_in: list[Playbook],
    team: dict[Path, Playbook | PlaybookExtension],
    record_ids: Container[str],
    problems: list[str],
) -> dict[str, Playbook]:
    """A team's playbook replaces a built-in one with its id. A file with a fault is left out."""
    own: dict[str, tuple[Path, Playbook]] = {}
    for file, playbook in team.items():
        if isinstance(playbook, Playbook):
            first, _ = own.setdefault(playbook.id, (file, playbook))
            if first != file:
                problems.append(f"{file}: id: {playbook.id} is already taken by {first}")

    # Leaving one playbook out can break another's link to it.
    while True:
        playbooks = {p.id: p for p in built_in} | {id: p for id, (_, p) in own.items()}
        faults = {id: fault for id in own if (fault := dead_end(id, playbooks, record_ids))}
        if not faults:
            break
        problems += [f"{own.pop(id)[0]}: {fault}" for id, fault in faults.items()]

    for file, extension in team.items():
        if not isinstance(extension, PlaybookExtension):
            continue
        if extension.extends not in playbooks:
            problems.append(f"{file}: extends: must be one of {', '.join(playbooks)}")
            continue
        try:
            playbooks[extension.extends] = playbooks[extension.extends].extended(extension)
        except ValueError as error:
            problems.append(f"{file}: outcomes: {error}")
    return playbooks


def dead_end(id: str, playbooks: dict[str, Playbook], record_ids: Container[str]) -> str | None:
    """What is wrong with the first of a playbook's links that leads nowhere."""
    for link in playbooks[id].links:
        if link.record and link.record not in record_ids:
            return f"leads_to: there is no record {link.record}"
        if link.playbook and link.playbook not in playbooks:
            return f"leads_to: there is no playbook {link.playbook}"
    return None
