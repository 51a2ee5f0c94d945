"""What people and other bots do in channels."""

from urllib.parse import quote

from .composer import compose, table_attachment
from .model import ALERT_BOT_ID, ALERT_BOT_USER, ALICE, BOT_USER, Channel, Delivery, File

_ALERT_AUTHORS = {
    "webhook": {"subtype": "bot_message", "bot_id": ALERT_BOT_ID, "username": "Alerts"},
    "app": {
        "user": ALERT_BOT_USER,
        "bot_id": ALERT_BOT_ID,
        "bot_profile": {"id": ALERT_BOT_ID, "name": "Alerts"},
    },
}


class Talking:
    """The part of Slack's test API that makes events. Mixed into a Workspace."""

    def channel(self, name="incidents", *, private=False, shared=False, has_bot=True, members=None):
        kind = "group" if private else "channel"
        channel = Channel(self.new_id("C"), name, kind, shared, has_bot, members=members)
        return self.channels.setdefault(channel.id, channel)

    def dm(self, user=ALICE, *, has_bot=True):
        """A user's DM with the bot or, without the bot, with someone else."""
        channel = Channel(self.new_id("D"), "directmessage", "im", has_bot=has_bot, members={user})
        return self.channels.setdefault(channel.id, channel)

    def file(self, content, name="compute.log", *, user=ALICE, **traits):
        """An upload, to give to `say` or `submit`. For the traits, see File."""
        file_id = self.new_id("F")
        origin = self.elsewhere_url if traits.get("external") else self.url
        url = f"{origin}/files-pri/{file_id}/{quote(name)}"
        permalink = f"{self.url}/files/{user}/{file_id}/{quote(name)}"
        content = content.encode() if isinstance(content, str) else content
        self.files[file_id] = File(file_id, name, content, url, permalink, user, **traits)
        return self.files[file_id]

    async def say(
        self,
        channel,
        text="",
        *,
        user=ALICE,
        thread=None,
        mention=False,
        files=(),
        attachments=(),
        blocks=None,
        table=None,
        alert_bot=None,
        subtype=None,
    ):
        """Post a message, and return it without waiting for the bot.

        A person's text is escaped and auto-linked. An alert bot's ("webhook" or "app") goes as it
        is. `table` is a list of rows.
        """
        if mention:
            text = f"<@{BOT_USER}> {text}".rstrip()
        if alert_bot:
            author, twin = dict(_ALERT_AUTHORS["webhook" if alert_bot is True else alert_bot]), []
        else:
            author = {"user": user, "client_msg_id": self.new_id("msg-")}
            if team := self.home_teams.get(user):
                author |= {"team": team, "user_team": team, "source_team": team}
            text, twin = compose(text)
        if subtype or files:
            author["subtype"] = subtype or "file_share"
        attachments = [*attachments, *([table_attachment(table)] if table else [])]
        payload = {"text": text, "blocks": blocks or twin, "attachments": attachments}
        return self.post(channel, payload, author, thread and thread.ts, files)

    async def edit(self, message, text, *, mention=False):
        text, twin = compose(f"<@{BOT_USER}> {text}" if mention else text)
        self.change(message, message.payload | {"text": text, "blocks": twin})

    async def delete(self, message):
        """Delete a message. One with replies leaves a tombstone."""
        self.remove(message)

    async def unfurl(self, message, title="A linked page", text="Its first lines."):
        """Slack adds a link's preview, which looks like an edit with the same text."""
        link = f"{self.elsewhere_url}/page"
        preview = {"from_url": link, "original_url": link, "title": title, "text": text}
        attachments = [*message.payload.get("attachments", []), preview | {"fallback": title}]
        self.change(message, message.payload | {"attachments": attachments}, by_author=False)

    async def redeliver(self, message, *, new_event_id=False):
        """Send every event about the message again, as a retry, and wait for the outcome."""
        again = []
        for delivery in message.deliveries:
            fresh = {"event_id": self.new_id("Ev")} if new_event_id else {}
            again.append(Delivery(delivery.kind, delivery.payload | fresh))
            self.courier.dispatch(again[-1], retry_number=1)
        await self.until(lambda: all(delivery.finished for delivery in again))
        return again

    async def open_home(self, user=ALICE, tab="home"):
        where = {"channel": self.dm(user).id, "tab": tab, "event_ts": self.new_ts()}
        return self.send_event({"type": "app_home_opened", "user": user} | where)
