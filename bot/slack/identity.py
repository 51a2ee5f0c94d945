"""Who the bot is in its workspace."""

from dataclasses import dataclass

from bot.slack.blocks import Json


@dataclass(frozen=True)
class Identity:
    user_id: str
    bot_id: str
    team_id: str
    workspace_url: str

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user_id or message.get("bot_id") == self.bot_id

    def is_foreign(self, *team_ids: str | None) -> bool:
        """Slack leaves a team out of some payloads, such as a message with a file."""
        return any(team not in (None, "", self.team_id) for team in team_ids)

    def permalink(self, channel: str, ts: str, thread_ts: str | None = None) -> str | None:
        """Built here, since asking Slack would cost a call for each link on a card."""
        if not self.workspace_url:
            return None
        url = f"{self.workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"
        return f"{url}?thread_ts={thread_ts}&cid={channel}" if thread_ts not in (None, ts) else url
