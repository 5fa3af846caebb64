"""Every setting, read from `LEAFSCOUT_*` variables once at an entry point and passed down."""

import base64
import ipaddress
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    ByteSize,
    Field,
    FilePath,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from leafscout_core.archives import ArchiveLimits
from leafscout_core.devices import Device

MIB = 2**20
GIB = 2**30
MIN_SECRET_LENGTH = 16
PLACEHOLDERS = ("changeme", "change-me", "change_me", "replace", "example", "your-", "your_")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    return host == "localhost"


def _split_commas(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_commas)]
Bytes = Annotated[int, ByteSize, Field(gt=0)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LEAFSCOUT_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    host: str = Field("127.0.0.1", description="Address to listen on. Any but loopback needs a key.")
    port: int = Field(8000, ge=0, le=65535, description="Port of the API.")
    worker_metrics_port: int = Field(9100, ge=0, le=65535, description="Port of a worker's metrics; 0: none.")
    device: Device = Field("auto", description="`auto`: the GPU if it passes a check, else the CPU.")

    data_dir: Path = Field(Path("leafscout-data"), description="Local folder for state and working files.")
    database_url: SecretStr | None = Field(None, description="`postgresql://...`; unset: SQLite.")
    broker_url: SecretStr | None = Field(None, description="`redis://...`; unset: `serve` runs the jobs.")
    broker_ca_file: FilePath | None = Field(None, description="The CA of a `rediss://` broker, if private.")
    storage_url: str | None = Field(None, description="`s3://bucket/prefix` or a folder.")
    s3_endpoint: str | None = Field(None, description="URL of an S3 server other than AWS.")
    s3_region: str | None = Field(None, description="Region of the bucket.")
    s3_access_key_id: str | None = Field(None, description="Unset: `AWS_*` variables, or the machine's role.")
    s3_secret_access_key: SecretStr | None = Field(None, description="Goes with the access key id.")

    api_key: SecretStr | None = Field(None, description="An admin key of at least 16 characters.")
    allowed_hosts: Names = Field((), description="Host names, besides loopback, served while no key exists.")
    cors_origins: Names = Field((), description="Origins of web pages that may call the API.")
    rate_limit_per_minute: int = Field(
        60_000, ge=0, description="Requests for each key and API; 0: no limit."
    )
    webhook_hosts: Names = Field((), description="Hosts that webhooks may go to.")
    webhook_secret: SecretStr | None = Field(None, description="Signs webhooks.")
    public_url: str | None = Field(None, pattern=r"^https?://\S+$", description="Where people open the page.")

    max_photo_bytes: Bytes = Field(128 * MIB, description="Size of one photo.")
    max_upload_bytes: Bytes = Field(20 * GIB, description="Size of one survey, dataset or model upload.")
    max_upload_files: PositiveInt = Field(20_000, description="Files in one request.")
    max_archive_entries: PositiveInt = Field(500_000, description="Entries in one zip.")
    max_unpacked_bytes: Bytes = Field(50 * GIB, description="Unpacked size of one zip.")
    max_waiting_requests: int = Field(64, ge=0, description="Detection requests that may wait for a core.")
    max_waiting_bytes: Bytes = Field(256 * MIB, description="Photo bytes that detection holds in memory.")
    min_free_bytes: Bytes = Field(128 * MIB, description="Disk space that uploads leave free.")
    body_timeout_seconds: PositiveFloat = Field(60, description="Silence after which an upload is dropped.")
    min_upload_bytes_per_second: Bytes = Field(1024, description="An upload that stays slower is dropped.")

    max_loaded_models: PositiveInt = Field(4, description="Model versions that a process keeps in memory.")
    preload_models: Names = Field(
        ("*",), description="Warmed at start: references, `none`, or `*`: promoted."
    )
    label_studio_url: str | None = Field(None, description="The Label Studio that photos are fetched from.")
    label_studio_token: SecretStr | None = Field(
        None, description="Its personal access token, or a legacy one."
    )

    map_tiles_url: str | None = Field(
        None,
        pattern=r"^https?://(\{s\}\.)?[A-Za-z0-9.-]+(:[0-9]+)?/\S*\{z\}\S*$",
        description="Background of the web page's map, such as `https://HOST/{z}/{x}/{y}.png`.",
    )
    map_attribution: str = Field("", description="The credit that the tiles' provider asks for.")

    lease_seconds: PositiveFloat = Field(20, description="Silence after which a worker's task is taken back.")
    max_attempts: PositiveInt = Field(4, description="Crashes after which a task is given up.")
    worker_idle_seconds: PositiveFloat = Field(30, description="Idle time that ends a worker of `serve`.")
    survey_retention_days: PositiveFloat | None = Field(None, description="Age that deletes ended surveys.")
    drain_seconds: PositiveInt = Field(25, description="Time that running work gets after SIGTERM.")

    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="Lowest level logged."
    )
    log_format: Literal["auto", "json", "text"] = Field("auto", description="`auto`: text on a terminal.")

    @property
    def embedded(self) -> bool:
        return self.broker_url is None

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / "leafscout.db"

    @property
    def has_database(self) -> bool:
        return self.database_url is not None or self.sqlite_file.exists()

    @property
    def archive_limits(self) -> ArchiveLimits:
        return ArchiveLimits(self.max_archive_entries, self.max_unpacked_bytes)

    @field_validator("port", mode="before")
    @classmethod
    def _ignore_service_link(cls, port: object) -> object:
        # Kubernetes sets LEAFSCOUT_PORT=tcp://... in every pod once a Service is called `leafscout`.
        return cls.model_fields["port"].default if str(port).startswith("tcp://") else port

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().resolve()

    @field_validator("cors_origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        origins = tuple(origin.lower().removesuffix("/") for origin in origins)
        if not all(re.fullmatch(r"[a-z][a-z+.-]*://[^/*\s]+", origin) for origin in origins):
            raise ValueError("list whole origins, with no path or wildcard, such as https://app.city.test")
        return origins

    @field_validator("broker_url")
    @classmethod
    def _only_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://")):
            raise ValueError("it must look like redis://:password@host:6379/0, or rediss:// for TLS")
        return url

    @field_validator("storage_url")
    @classmethod
    def _bucket_or_folder(cls, url: str | None) -> str | None:
        if url and "://" in url and not url.startswith(("s3://", "file://")):
            raise ValueError("it must be s3://bucket/prefix or a folder")
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _standard_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and (text := secret.get_secret_value()).startswith("whsec_"):
            with suppress(ValueError):
                if base64.b64decode(text.removeprefix("whsec_") + "=="):
                    return secret
            raise ValueError("after `whsec_` it must be base64")
        return secret

    @field_validator("api_key")
    @classmethod
    def _refuse_guessable(cls, key: SecretStr | None) -> SecretStr | None:
        if key is None:
            return None
        # A secret kept in a file usually ends in a newline, which no header can carry.
        text = key.get_secret_value().strip()
        if len(text) < MIN_SECRET_LENGTH or any(word in text.lower() for word in PLACEHOLDERS):
            raise ValueError("it is too short or a placeholder. Make one with `openssl rand -hex 24`")
        return SecretStr(text)

    @model_validator(mode="after")
    def _whole_s3_credentials(self) -> Self:
        if (self.s3_access_key_id is None) != (self.s3_secret_access_key is None):
            raise ValueError("set both LEAFSCOUT_S3_ACCESS_KEY_ID and LEAFSCOUT_S3_SECRET_ACCESS_KEY")
        return self

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]

    def as_environment(self) -> dict[str, str]:
        """The variables, secrets included, that give a child process the same settings."""
        return {f"LEAFSCOUT_{name.upper()}": _as_variable(value) for name, value in self}


def _as_variable(value: object) -> str:
    if isinstance(value, SecretStr):
        return value.get_secret_value()
    if isinstance(value, tuple):
        return ",".join(value)
    return "" if value is None else str(value)


def describe_bad_settings(error: ValueError) -> str:
    """Names each wrong variable, without its value, which may be a secret."""
    assert isinstance(error, ValidationError)
    lines = []
    for mistake in error.errors():
        variable = f"LEAFSCOUT_{str(mistake['loc'][0]).upper()}: " if mistake["loc"] else ""
        lines.append(f"{variable}{mistake['msg'].removeprefix('Value error, ')}.")
    return "\n".join(lines)
