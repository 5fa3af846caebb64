"""Tells an app that its job has ended, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import json
import time
from typing import Any

import httpx

from leafscout.jobs.tables import Job
from leafscout.settings import Settings
from leafscout_core.errors import InputError, LeafscoutError

TIMEOUT_SECONDS = 5
STANDARD_PREFIX = "whsec_"


def check_webhook_url(url: str, settings: Settings) -> str:
    """The signing secret, if the operator lets webhooks go to this URL."""
    if not (settings.webhook_hosts and settings.webhook_secret):
        raise InputError(
            "`webhook_url`: webhooks are off. The operator turns them on with "
            "LEAFSCOUT_WEBHOOK_HOSTS and LEAFSCOUT_WEBHOOK_SECRET."
        )
    try:
        parsed = httpx.URL(url)
        names = {parsed.host, parsed.netloc.decode()}
    except (httpx.InvalidURL, ValueError) as error:
        raise InputError(f"`webhook_url` is not a URL: {error}.") from None
    if parsed.scheme not in ("http", "https") or not names & {
        host.lower() for host in settings.webhook_hosts
    }:
        raise InputError(
            "`webhook_url` must be an http or https URL on a host that the operator lists in "
            "LEAFSCOUT_WEBHOOK_HOSTS."
        )
    return settings.webhook_secret.get_secret_value()


def _keys(secret: str) -> list[bytes]:
    """A receiver may use the secret's own bytes. For a `whsec_` secret, the standard's key comes first."""
    standard = secret.removeprefix(STANDARD_PREFIX)
    return [*([base64.b64decode(f"{standard}==")] if standard != secret else []), secret.encode()]


def send_webhook(settings: Settings, url: str, job: Job, message_id: str, content: dict[str, Any]) -> None:
    """Raises unless the receiver accepts it. The content's `data` is the job as the API shows it."""
    secret = check_webhook_url(url, settings)
    ended_at = content["data"]["finished_at"]
    body = json.dumps({"type": f"{job.kind}.{job.status}", "timestamp": ended_at, **content})
    sent_at = str(int(time.time()))
    signatures = (
        hmac.digest(key, f"{message_id}.{sent_at}.{body}".encode(), "sha256") for key in _keys(secret)
    )
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": " ".join(f"v1,{base64.b64encode(each).decode()}" for each in signatures),
    }
    # Messages name the host alone, since the rest of a URL may hold a token. Redirects are not followed.
    host = httpx.URL(url).host
    try:
        with httpx.stream("POST", url, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise LeafscoutError(f"The webhook at {host} answered {response.status_code}.")
    except httpx.HTTPError as error:
        raise LeafscoutError(f"The webhook at {host} was not reached: {type(error).__name__}.") from None
