"""Mail, chat and push addresses, which are Apprise's URLs. Apprise is slow to import, and seldom needed."""

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from leafscout_core.errors import InputError, LeafscoutError

if TYPE_CHECKING:
    from apprise import NotifyBase


class NotDelivered(LeafscoutError):
    """The message names no address, since an address may hold a password."""


@dataclass(frozen=True)
class Message:
    title: str
    body: str


def address_id(site_id: str, address: str) -> str:
    return hashlib.sha256(f"{site_id} {address}".encode()).hexdigest()[:12]


def check_address(address: str) -> None:
    # Apprise reports one outcome for all recipients, so a retry for one would repeat it to the others.
    if len(_service(address)) > 1:
        raise InputError("`address` has several recipients. Add it once for each of them.")


def describe(address: str) -> tuple[str, str]:
    """The kind of service, and the address with its secrets hidden."""
    service = _service(address)
    return str(service.service_name), service.url(privacy=True)  # type: ignore[no-untyped-call]


def send(address: str, message: Message) -> None:
    from apprise import Apprise, NotifyFormat, NotifyType

    service = _service(address)
    result = Apprise(service).notify(
        message.body, message.title, NotifyType.WARNING, body_format=NotifyFormat.TEXT
    )
    if not result:
        causes = " ".join(entry.message for entry in result.logs())
        raise NotDelivered(f"The alert by {service.service_name} was not delivered. {causes}".strip())


def _service(address: str) -> "NotifyBase":
    from apprise import Apprise, AppriseAsset

    # Some services take a template or a key from a file, and the service opens no path that a client names.
    asset = AppriseAsset(app_id="Leafscout", app_desc="Leafscout", reject_path=["/"])
    service = Apprise.instantiate(address, asset=asset)
    if service is None or not service.enabled:
        raise InputError(
            "`address` is not a mail, chat or push address that Apprise can use. For mail, write "
            "mailtos://USER:PASSWORD@SMTP_SERVER?from=SENDER&to=RECIPIENT."
        )
    return service
