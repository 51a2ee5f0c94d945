"""Sections as Block Kit. Pasted text goes only where Slack parses nothing."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from bot.present import sections as s
from bot.present.buttons import Button
from bot.present.sections import Card, Line, Link, Pasted, Section, Strong
from bot.slack import blocks
from bot.slack.blocks import Json, Post, escape

REPEATS_BLOCK = "repeats"


def render(card: Card, thread_ts: str | None = None) -> Post:
    """`thread_ts` goes into the buttons, since an ephemeral message does not tell its thread."""
    return blocks.post(card.kind, card.title, blocks_of(card, thread_ts))


def blocks_of(card: Card, thread_ts: str | None = None) -> Iterator[Json]:
    return (_block(section, thread_ts) for section in card.sections)


def with_repeats(text: str, posted: list[Json], count: int, last: float, variants: int) -> Post:
    """A posted card with its running count brought up to date."""
    kept = [block for block in posted if block.get("block_id") != REPEATS_BLOCK]
    if count > 1:
        when = blocks.date(last, "{time}", f"{datetime.fromtimestamp(last, UTC):%H:%M} UTC")
        spread = f", for {variants:,} different names or places" if variants > 1 else ""
        line = blocks.small(f"Seen *{count:,} times* here{spread}, last at {when}", REPEATS_BLOCK)
        kept.insert(len(kept) - bool(kept and kept[-1]["type"] == "actions"), line)
    return Post("repeat", text, kept)


def in_place_of(posted: list[Json], post: Post) -> Post:
    """With what delivery added to the card that it replaces: its marker and its count."""
    first, *middle, last = post.blocks
    marker = {"block_id": posted[0]["block_id"]} if posted and "block_id" in posted[0] else {}
    count = [block for block in posted if block.get("block_id") == REPEATS_BLOCK]
    return replace(post, blocks=[first | marker, *middle, *count, last])


def _block(section: Section, thread_ts: str | None) -> Json:
    match section:
        case s.Heading(text):
            return blocks.rich("section", [blocks.run(text, bold=True)])
        case s.Paragraph(line, label, button):
            line = (Strong(label), "  ", *line) if label else line
            if _is_pasted(line) and not button:
                return blocks.rich("section", list(map(_element, line)))
            block: Json = {"type": "section", "text": _text(line)}
            return block | {"accessory": _button(button, thread_ts)} if button else block
        case s.Aside(line, is_essential):
            block = {"type": "context", "elements": [_text(line)]}
            return block | {"block_id": "source"} if is_essential else block
        case s.Quote(text):
            return blocks.rich("quote", [blocks.run(text)])
        case s.Code(text):
            return blocks.rich("preformatted", [blocks.run(text)])
        case s.Bullets(title, lines):
            bullet = "\n• " if len(lines) > 1 else "\n"
            line = (Strong(title), *(span for each in lines for span in (bullet, *each)))
            return _block(s.Paragraph(line), thread_ts)
        case s.Step(number, line, command, title):
            text = (f"*{escape(title)}*\n" if title else "") + f"*{number}.* {_mrkdwn(line)}"
            # Half a command is worse than none.
            if command and len(text) + len(blocks.fenced(command)) < blocks.MAX_TEXT - 20:
                text += "\n" + blocks.fenced(command)
            return blocks.section(text)
        case s.Buttons(buttons):
            elements = [_button(each, thread_ts) for each in buttons]
            # Slack wants each action's id once in a block.
            for number, element in enumerate(elements):
                if any(each.action == buttons[number].action for each in buttons[:number]):
                    element["action_id"] += f":{number}"
            return {"type": "actions", "elements": elements}


def _is_pasted(line: Line) -> bool:
    return any(isinstance(span, Pasted) for span in line)


def _text(line: Line) -> Json:
    if _is_pasted(line):
        return blocks.plain_text("".join(_element(span)["text"] for span in line))
    return blocks.mrkdwn(_mrkdwn(line))


def _mrkdwn(line: Line) -> str:
    return "".join(
        blocks.link(span.url, span.label)
        if isinstance(span, Link)
        else f"*{escape(span.text)}*"
        if isinstance(span, Strong)
        else escape(span)
        for span in line
    )


def _element(span: s.Span) -> Json:
    if isinstance(span, Link):
        return {"type": "link", "url": span.url, "text": span.label}
    return blocks.run(span.text, bold=True) if isinstance(span, Strong) else blocks.run(span)


def _button(button: Button, thread_ts: str | None) -> Json:
    value = button.value
    if not isinstance(value, str):
        value = value.model_copy(update={"thread_ts": thread_ts}).pack()
    extra: Json = {"style": "primary"} if button.is_primary else {}
    if button.url:
        extra["url"] = button.url
    if button.question:
        title, _, text = button.question.partition("? ")
        texts = {"title": f"{title}?", "text": text, "confirm": "Yes", "deny": "No"}
        extra["confirm"] = {name: blocks.plain_text(said) for name, said in texts.items()}
    return blocks.button(button.label, button.action, value or button.action, **extra)
