"""Commands, shortcuts, buttons and modals. Each returns once acknowledged or timed out."""

from .composer import escape
from .model import ALICE, APP, TEAM, Delivery, Interaction, View
from .workspace import controls_of


class Interacting:
    """The part of Slack's test API that makes interactions. Mixed into a Workspace."""

    async def command(self, channel, line, *, user=ALICE):
        """Type a line such as "/rw-error barrier"."""
        name, _, text = line.partition(" ")
        interaction = self._begin(user, channel)
        payload = {
            "command": name,
            "text": escape(text),
            "team_id": self.home_teams.get(user, TEAM),
            "team_domain": "standin",
            "channel_id": channel.id,
            "channel_name": _name_for_apps(channel),
            "user_id": user,
            "user_name": _user(user)["name"],
            "api_app_id": APP,
            "is_enterprise_install": "false",
            "response_url": interaction.response_url,
            "trigger_id": interaction.trigger_id,
        }
        interaction.delivery = Delivery("slash_commands", payload)
        await self.courier.deliver(interaction.delivery)
        if interaction.ack:
            self.responses.take_command_ack(interaction, interaction.ack)
        return interaction

    async def shortcut(self, message, callback_id, *, user=ALICE):
        """Pick a shortcut from a message's menu."""
        payload = {
            "type": "message_action",
            "callback_id": callback_id,
            "action_ts": self.new_ts(),
            "message_ts": message.ts,
            "message": message.as_json(),
        }
        return await self._interact(self._begin(user, message.channel), payload)

    async def click(self, target, label, *, user=None):
        """Press the button with this label, or the only one starting with it, and confirm."""
        block, button = _find_button(target, label)
        action = {key: button[key] for key in ("action_id", "text", "value") if key in button}
        action |= {"type": "button", "block_id": block["block_id"], "action_ts": self.new_ts()}
        payload = {"type": "block_actions", "actions": [action]}
        if isinstance(target, View):
            assert target.is_open, "the modal is closed"
            container = {"type": "view", "view_id": target.id}
            payload |= {"container": container, "view": target.as_json()}
            return await self._interact(self._begin(target.user), payload)
        assert not target.deleted, "the message is deleted"
        payload["container"] = {
            "type": "message",
            "message_ts": target.ts,
            "channel_id": target.channel.id,
            "is_ephemeral": bool(target.only_for),
        } | ({"thread_ts": target.thread_ts} if target.thread_ts else {})
        # Slack does not store ephemeral messages, so it cannot send them back.
        if not target.only_for:
            payload["message"] = target.as_json()
        interaction = self._begin(user or target.only_for or ALICE, target.channel, target)
        return await self._interact(interaction, payload | {"state": {"values": {}}})

    async def submit(self, view, values=None, *, files=()):
        """Fill in a modal and submit it.

        A key of `values` is an input's label, block_id or action_id. A select takes an option's
        text or value. `files` go to the file input.
        """
        assert view.is_open, "the modal is closed"
        unused, state = dict(values or {}), {}
        for block in view.payload["blocks"]:
            if block["type"] == "input":
                element = block["element"]
                names = (block["label"]["text"], block["block_id"], element["action_id"])
                given = next((unused.pop(name) for name in names if name in unused), None)
                key, value = _filled(element, given, files)
                assert value or block.get("optional"), f"Slack requires {names[0]!r}"
                entry = {"type": element["type"], key: value}
                state[block["block_id"]] = {element["action_id"]: entry}
        assert not unused, f"the modal has no input called {list(unused)}"
        filled = view.as_json() | {"state": {"values": state}}
        payload = {"type": "view_submission", "view": filled, "response_urls": []}
        interaction = await self._interact(self._begin(view.user), payload)
        if interaction.acked:
            self.responses.take_submission_ack(interaction, view, interaction.ack)
        return interaction

    def _begin(self, user, channel=None, clicked=None):
        trigger_id = self.new_id("trigger.")
        url = f"{self.url}/response/{trigger_id}"
        self.interactions[trigger_id] = Interaction(user, channel, trigger_id, url, clicked)
        return self.interactions[trigger_id]

    async def _interact(self, interaction, payload):
        payload |= {
            "team": {"id": TEAM, "domain": "standin"},
            "user": _user(interaction.user, self.home_teams.get(interaction.user, TEAM)),
            "api_app_id": APP,
            "enterprise": None,
            "is_enterprise_install": False,
            "trigger_id": interaction.trigger_id,
        }
        if channel := interaction.channel:
            payload["channel"] = {"id": channel.id, "name": _name_for_apps(channel)}
            payload["response_url"] = interaction.response_url
        interaction.delivery = Delivery("interactive", payload)
        await self.courier.deliver(interaction.delivery)
        return interaction


def _user(user, team=TEAM):
    name = user.removeprefix("U0").lower()
    return {"id": user, "username": name, "name": name, "team_id": team}


def _name_for_apps(channel):
    return "privategroup" if channel.type == "group" else channel.name


def _find_button(target, label):
    buttons = [
        (block, control)
        for block in target.payload.get("blocks") or []
        for control in controls_of(block)
        if control["type"] == "button" and control["text"]["text"].startswith(label)
    ]
    exact = [(block, button) for block, button in buttons if button["text"]["text"] == label]
    assert exact or len(buttons) == 1, f"no single button {label!r} among {target.buttons}"
    return (exact or buttons)[0]


def _filled(element, given, files):
    if element["type"] == "file_input":
        assert len(files) <= element.get("max_files", 10), "Slack takes no more files here"
        return "files", [file.in_event() for file in files]
    if element["type"] == "static_select":
        if given is None:
            return "selected_option", element.get("initial_option")
        chosen = [o for o in element["options"] if given in (o["value"], o["text"]["text"])]
        assert chosen, f"the select has no option {given!r}"
        return "selected_option", chosen[0]
    text = element.get("initial_value") if given is None else given
    assert len(text or "") <= element.get("max_length", 3000), "Slack takes no more text here"
    return "value", text or None
