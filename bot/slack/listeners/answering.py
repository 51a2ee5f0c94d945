"""The ways to get back to whoever ran a command or pressed a button."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.conversation.cards import Cards
from bot.conversation.live import LiveCard
from bot.conversation.message import File, Message, Wish
from bot.conversation.replies import Draft
from bot.present.sections import Card
from bot.slack import metrics
from bot.slack.api import Refused, SlackApi, SlackError, retry_briefly
from bot.slack.blocks import Json, Post
from bot.slack.chat import replier
from bot.slack.payloads.requests import Caller, Click, Request
from bot.slack.redraw import add_live_facts, card_lock
from bot.slack.render import in_place_of, render
from bot.slack.services import Services
from bot.store.model import WrongMatch

# A private card cannot be read back, so this tells whether a later press has moved it on.
_last_drawn: WeakValueDictionary[tuple[str, str], Card] = WeakValueDictionary()


async def ask(
    services: Services,
    caller: Caller,
    wish: Wish,
    text: str,
    files: list[File],
    release: str | None = None,
) -> Draft:
    """A command or a shortcut is a message that only its caller sees the answer to."""
    now = f"{time.time():.6f}"
    message = Message(
        channel=caller.channel,
        ts=now,
        thread_ts=caller.thread_ts or now,
        text=text,
        files=files,
        asked=True,
        from_outsider=caller.is_outsider,
        wish=wish,
        release=release,
    )
    here = await services.channels.visibility_for(caller.channel, is_private=True)
    draft = await replier(services).reply(message, here)
    assert isinstance(draft, Draft)
    return draft


async def cards_for(services: Services, caller: Caller, is_private: bool) -> Cards:
    here = await services.channels.visibility_for(caller.channel, is_private)
    return replier(services).cards(here, caller.thread_ts, caller.is_outsider)


async def tell(api: SlackApi, caller: Caller, card: Card | Post) -> None:
    """Privately, by the first way that works. Only the `response_url` works everywhere."""
    post = card if isinstance(card, Post) else render(card, caller.thread_ts)
    thread_ts = caller.thread_ts if caller.has_thread else None
    ways: list[Callable[[], Awaitable[object]]] = [
        partial(_respond, api, caller, post, "ephemeral", thread_ts),
        partial(api.post_ephemeral, caller.channel, thread_ts, caller.user, post),
        partial(api.post, caller.user, None, post),
    ]
    await _first_that_works(ways, repeatable=True)
    metrics.ANSWERS.labels(post.kind).inc()
    # Slack lets no one change a private answer to a command.
    if isinstance(card, LiveCard) and (later := await card.with_facts()):
        await tell(api, caller, card.news_in(later))


async def publish(api: SlackApi, caller: Caller, card: Card | Post) -> None:
    """For the whole channel or thread."""
    await _add_live_facts(api, caller, await _post_for_all(api, caller, card), card)


async def _post_for_all(api: SlackApi, caller: Caller, card: Card | Post) -> str | None:
    """The post's `ts`, which only the bot's own post tells."""
    post = card if isinstance(card, Post) else render(card, caller.thread_ts)
    ways: list[Callable[[], Awaitable[object]]] = [
        partial(_respond, api, caller, post, "in_channel", caller.thread_ts),
        partial(api.post, caller.channel, caller.thread_ts, post),
    ]
    # In a thread the bot is a member, and its own post is the surer way to stay in the thread.
    is_own_first = caller.thread_ts or isinstance(card, LiveCard)
    sent = await _first_that_works(ways[::-1] if is_own_first else ways, repeatable=False)
    metrics.ANSWERS.labels(post.kind).inc()
    return sent.get("ts") if isinstance(sent, dict) else None


async def _add_live_facts(api: SlackApi, caller: Caller, ts: str | None, card: Card | Post) -> None:
    if ts and isinstance(card, LiveCard):
        await add_live_facts(api, caller.channel, caller.thread_ts, ts, card)


async def share(api: SlackApi, caller: Caller, card: Card | Post) -> None:
    """In place of the private message whose button was pressed."""
    ts = await _post_for_all(api, caller, card)
    with suppress(SlackError):
        await remove_clicked_message(api, caller)
    await _add_live_facts(api, caller, ts, card)


async def withdraw(
    services: Services, click: Click, caller: Caller, identity: str, title: str, instead: Card
) -> None:
    """Removes the card whose button was pressed, and notes it as a wrong match."""
    here = await services.channels.visibility_for(caller.channel, is_private=False)
    await services.store.replies.withdraw(
        WrongMatch(
            caller.channel,
            click.message_ts,
            identity,
            title,
            here.is_public,
            caller.thread_ts,
            time.time(),
        )
    )
    if click.is_private:
        await remove_clicked_message(services.api, caller)
    else:
        try:
            await retry_briefly(lambda: services.api.delete(caller.channel, click.message_ts))
        except Refused:
            # A card shared where the bot is not a member.
            await remove_clicked_message(services.api, caller)
    # The card may have been all that the thread had.
    await tell(services.api, caller.model_copy(update={"has_thread": False}), instead)


async def replace_clicked_message(api: SlackApi, click: Click, caller: Caller, card: Card) -> None:
    post = in_place_of(click.blocks, render(card, caller.thread_ts))
    body = {"replace_original": True, "text": post.text, "blocks": post.blocks}
    ways = [partial(api.respond, caller.response_url or "", body)] if caller.response_url else []
    if not click.is_private:
        ways.append(partial(api.update, caller.channel, click.message_ts, post))
    key = caller.channel, click.message_ts
    async with card_lock(*key):
        _last_drawn[key] = card
        await _first_that_works(ways, repeatable=True)
    if not click.is_private:
        await _add_live_facts(api, caller, click.message_ts, card)
    elif isinstance(card, LiveCard) and (later := await card.with_facts()):
        # If the card was shared or withdrawn meanwhile, it is gone.
        with suppress(Refused):
            if _last_drawn.get(key) is card:
                await replace_clicked_message(api, click, caller, later)


async def remove_clicked_message(api: SlackApi, caller: Caller) -> None:
    if url := caller.response_url:
        await retry_briefly(partial(api.respond, url, {"delete_original": True}))


async def open_modal(services: Services, request: Request, view: Json) -> None:
    """Slack allows three seconds from the click, so nothing slow may come before this."""
    await services.api.call("views.open", trigger_id=request.trigger_id, view=view)


async def _respond(
    api: SlackApi, caller: Caller, post: Post, audience: str, thread_ts: str | None
) -> None:
    if not caller.response_url:
        raise SlackError("response_url", "missing")
    body: Json = {"response_type": audience, "replace_original": False}
    body |= {"thread_ts": thread_ts} if thread_ts else {}
    shown = {"text": post.text, "blocks": post.blocks, "unfurl_links": False}
    await api.respond(caller.response_url, body | shown)


async def _first_that_works(
    ways: Sequence[Callable[[], Awaitable[object]]], repeatable: bool
) -> object:
    for way in ways:
        try:
            return await retry_briefly(way, repeatable)
        except SlackError as failure:
            may_have_posted = getattr(failure, "unsure", False) and not repeatable
            if way is ways[-1] or may_have_posted:
                raise
    return None
