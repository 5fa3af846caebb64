"""API keys: scoped, stored only as hashes, and revocable."""

import base64
import hashlib
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from sqlalchemy import String, select
from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base, Database, now
from leafscout.infra.errors import NotFound
from leafscout.infra.periodic import Periodic
from leafscout.settings import Settings
from leafscout_core.errors import InputError

REFRESH_SECONDS = 2

Scope = Literal["detect", "survey", "admin"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
SITE_OWNER_PREFIX = "site:"


def site_owner(site_id: str) -> str:
    return SITE_OWNER_PREFIX + site_id


@dataclass(frozen=True)
class Principal:
    """Who is calling. Each scope includes those before it."""

    id: str
    scope: Scope
    site: str | None = None

    @property
    def owner(self) -> str:
        """Whose jobs the caller makes and sees. The keys of a site share theirs."""
        return site_owner(self.site) if self.site else self.id

    def may(self, scope: Scope) -> bool:
        return SCOPES.index(self.scope) >= SCOPES.index(scope)


# The command line, callers of a service that has no key, and the holder of LEAFSCOUT_API_KEY.
LOCAL = Principal("operator", "admin")


class ApiKey(Base):
    __tablename__ = "api_keys"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    scope: Mapped[Scope] = mapped_column(String)
    sha256: Mapped[str] = mapped_column(unique=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    revoked_at: Mapped[datetime | None]
    site_id: Mapped[str | None]


class Keys:
    """Requests are checked against a copy in memory, so they neither wait for the database nor need it."""

    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._configured = {_hash(settings.api_key.get_secret_value()): LOCAL} if settings.api_key else {}
        self._valid = self._configured
        self._refreshing = threading.Lock()
        self._refreshed_at = 0.0
        # Revoked keys count: revoking the last one must not open the service to everybody.
        self.required = bool(self._configured)

    def find(self, secret: str) -> Principal | None:
        return self._valid.get(_hash(secret))

    def kept_fresh(self) -> Periodic:
        """While this is entered, other processes' new and revoked keys take effect."""
        self.refresh()
        return Periodic("Reading the keys", REFRESH_SECONDS, self.refresh, at_once=False)

    def refresh(self, unless_since: float | None = None) -> None:
        """Read the keys again, unless that was tried after the given `time.monotonic()`."""
        with self._refreshing:
            if unless_since and self._refreshed_at > unless_since:
                return
            self._refreshed_at = time.monotonic()
            keys = self.all()
            stored = {
                key.sha256: Principal(key.id, key.scope, key.site_id)
                for key in keys
                if key.revoked_at is None
            }
            self._valid = stored | self._configured
            self.required = self.required or bool(keys)

    def create(self, name: str, scope: Scope, site_id: str | None = None) -> tuple[ApiKey, str]:
        """A new key and its secret, which cannot be read back later."""
        if site_id and scope == "admin":
            raise InputError(
                "An admin key sees every site, so it cannot belong to one. Use the scope 'survey'."
            )
        key_id = secrets.token_hex(4)
        secret = f"lsk_{key_id}_{secrets.token_hex(24)}"
        key = ApiKey(id=key_id, name=name, scope=scope, sha256=_hash(secret), site_id=site_id)
        with self._db.write() as session:
            session.add(key)
        self.refresh()
        return key, secret

    def revoke(self, key_id: str) -> None:
        with self._db.write() as session:
            key = session.get(ApiKey, key_id)
            if key is None:
                raise NotFound("No key has that id. `leafscout keys list` shows the ids.")
            key.revoked_at = key.revoked_at or now()
        self.refresh()

    def all(self) -> list[ApiKey]:
        with self._db.read() as session:
            return list(session.scalars(select(ApiKey).order_by(ApiKey.created_at)))


def secret_in(authorization: str) -> str:
    """The key in an Authorization header."""
    scheme, _, credentials = authorization.partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip()
    if scheme.lower() == "basic":
        # Label Studio can send nothing else. The key is the password.
        with suppress(ValueError):
            return base64.b64decode(credentials).decode().partition(":")[2]
    return ""


def _hash(secret: str) -> str:
    # Stored keys hold 192 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
