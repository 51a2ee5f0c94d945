"""Which function answers which event, command, shortcut, button and form."""

import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from bot.present.buttons import Action
from bot.slack import metrics
from bot.slack.blocks import Json
from bot.slack.delivery.intake import Intake
from bot.slack.forms import Form
from bot.slack.identity import Identity
from bot.slack.listeners import checks, errors, notes, playbooks, status
from bot.slack.listeners.background import BackgroundTasks
from bot.slack.payloads.messages import event_of
from bot.slack.payloads.requests import Click, Command, Request, Shortcut, Submission
from bot.slack.services import Services

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Request)
Listener = Callable[[Services, R], Awaitable[None]]

EVENTS = ("message", "app_mention")
COMMANDS: dict[str, Listener[Command]] = {
    "/rw-error": errors.look_up,
    "/rw-check": checks.check_command,
    "/rw-status": status.show_status,
}
SHORTCUTS: dict[str, Listener[Shortcut]] = {
    "explain_error": errors.explain_message,
    "check_state_rows": checks.check_message,
}
BUTTONS: dict[Action, Listener[Click]] = {
    Action.DETAILS: errors.show_details,
    Action.RELATED: errors.show_related,
    Action.OPEN_ERROR: errors.open_error,
    Action.SHARE_ERROR: errors.share_error,
    Action.WRONG_MATCH: errors.withdraw_error,
    Action.CHECK_STATE: checks.open_check_form,
    Action.SHARE_REPORT: checks.share_report,
    Action.ADD_NOTE: notes.add_note,
    Action.EDIT_NOTE: notes.edit_note,
    Action.REMOVE_NOTE: notes.remove_note,
    Action.FOLLOW_LINK: errors.follow_link,
    Action.LIST_PLAYBOOKS: playbooks.list_playbooks,
    Action.OPEN_PLAYBOOK: playbooks.open_playbook,
    Action.MOVE_PLAYBOOK: playbooks.move_on,
    Action.SHARE_PLAYBOOK: playbooks.share_playbook,
    Action.WRONG_PLAYBOOK: playbooks.withdraw_playbook,
    Action.NOTE_PLAYBOOK: playbooks.add_note,
    Action.SHARE_STATUS: status.share_status,
    **dict.fromkeys(errors.QUESTIONS, errors.answer_question),
}
FORMS: dict[Form, tuple[Callable[[Submission], dict[str, str]], Listener[Submission]]] = {
    Form.CHECK_STATE: (checks.faults_in_form, checks.check_submitted),
    Form.NOTE: (notes.faults_in_form, notes.save_note),
}


def build_app(services: Services, intake: Intake, tasks: BackgroundTasks) -> AsyncApp:
    me = services.me

    async def authorize() -> AuthorizeResult:
        """Left to itself, Bolt checks the token again, and drops events if that call fails."""
        return AuthorizeResult(
            enterprise_id=None, team_id=me.team_id, bot_user_id=me.user_id, bot_id=me.bot_id
        )

    app = AsyncApp(
        name="rwbot",
        client=AsyncWebClient(base_url=services.settings.slack_api_url),
        authorize=authorize,
        # Bolt then acknowledges an event only when its listener has saved it.
        process_before_response=True,
        # The HTTP route verifies signatures itself, before it parses anything.
        request_verification_enabled=False,
    )

    async def on_event(body: Json) -> None:
        metrics.EVENTS.labels(body["event"]["type"]).inc()
        await intake.receive(event_of(body, me))

    def door(
        parse: Callable[[Json, Identity], R],
        listener: Listener[R],
        faults_in: Callable[[R], dict[str, str]] = lambda request: {},
    ) -> Callable[[AsyncAck, Json], Awaitable[None]]:
        async def on_request(ack: AsyncAck, body: Json) -> None:
            metrics.EVENTS.labels(body.get("type", "slash_command")).inc()
            request = parse(body, me)
            if faults := faults_in(request):
                await ack(response_action="errors", errors=faults)
                return
            await ack()
            tasks.start(request.caller, partial(listener, services, request))

        return on_request

    @app.error
    async def on_error(error: Exception) -> None:
        log.error("A delivery from Slack was not acknowledged", exc_info=error)

    for event in EVENTS:
        app.event(event)(on_event)
    for command, on_command in COMMANDS.items():
        app.command(command)(door(Command.of, on_command))
    for shortcut, on_shortcut in SHORTCUTS.items():
        app.shortcut(shortcut)(door(Shortcut.of, on_shortcut))
    for action, on_click in BUTTONS.items():
        app.action(re.compile(rf"^{action.value}(:\d+)?$"))(door(Click.of, on_click))
    for form, (faults_in, on_submission) in FORMS.items():
        app.view(form.value)(door(Submission.of, on_submission, faults_in))
    return app
