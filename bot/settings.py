"""Settings, from the environment or a `.env` file. `docs/settings.md` describes them."""

import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import releases
from bot.errors import UserError


def _channel_ids(value: str | frozenset[str]) -> frozenset[str]:
    ids = frozenset(re.findall(r"[^\s,;]+", value.upper())) if isinstance(value, str) else value
    if not all(re.fullmatch(r"[CG][A-Z0-9]+", channel) for channel in ids):
        raise ValueError("must list channel ids such as C0123ABCD, not names")
    return ids


def _api_url(url: str) -> str:
    if not re.match(r"https?://[^/\s]+", url):
        raise ValueError("must be an http or https URL")
    return url.rstrip("/") + "/"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True, validate_by_name=False
    )

    slack_bot_token: SecretStr | None = Field(None, alias="SLACK_BOT_TOKEN")
    slack_app_token: SecretStr | None = Field(None, alias="SLACK_APP_TOKEN")
    slack_signing_secret: SecretStr | None = Field(None, alias="SLACK_SIGNING_SECRET")
    slack_api_url: Annotated[str, AfterValidator(_api_url)] = Field(
        "https://slack.com/api/", alias="SLACK_API_URL"
    )
    port: int | None = Field(None, alias="PORT", ge=1, le=65535)
    host: str = Field("0.0.0.0", alias="RWBOT_HOST")

    rw_version: Annotated[str, AfterValidator(releases.Release.parse)] = Field(
        "v3.0.3", alias="RWBOT_RW_VERSION"
    )
    source: str = Field(releases.REPOSITORY, alias="RWBOT_SOURCE")
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("rwbot"), alias="RWBOT_DATA_DIR"
    )
    knowledge_dir: Annotated[Path, AfterValidator(Path.expanduser)] | None = Field(
        None, alias="RWBOT_KNOWLEDGE_DIR"
    )

    database_url: SecretStr | None = Field(None, alias="DATABASE_URL")
    retention_days: int = Field(365, alias="RWBOT_RETENTION_DAYS", ge=1)

    unprompted: bool = Field(True, alias="RWBOT_UNPROMPTED")
    unprompted_channels: Annotated[frozenset[str], NoDecode, BeforeValidator(_channel_ids)] = Field(
        frozenset(), alias="RWBOT_UNPROMPTED_CHANNELS"
    )

    cluster_url: SecretStr | None = Field(None, alias="RWBOT_CLUSTER_URL")
    cluster_channels: Annotated[frozenset[str], NoDecode, BeforeValidator(_channel_ids)] = Field(
        frozenset(), alias="RWBOT_CLUSTER_CHANNELS"
    )

    metrics_token: SecretStr | None = Field(None, alias="RWBOT_METRICS_TOKEN")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = Field("INFO", alias="RWBOT_LOG_LEVEL")

    @property
    def follows_cluster(self) -> bool:
        """True if the release is to be taken from the cluster."""
        return self.cluster_url is not None and "rw_version" not in self.model_fields_set

    def may_speak_in(self, channel: str) -> bool:
        """Unasked, that is."""
        chosen = self.unprompted_channels
        return self.unprompted and (not chosen or channel in chosen)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise UserError("; ".join(faults)) from None
