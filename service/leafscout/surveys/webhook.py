"""Tells an app that its survey has ended, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import json
import time

import httpx

from leafscout.jobs.tables import Job
from leafscout.settings import Settings
from leafscout.surveys.queries import survey_view
from leafscout.surveys.store import spec_of, totals_of
from leafscout_core.errors import InputError, LeafscoutError

TIMEOUT_SECONDS = 5


def check_webhook_url(url: str, settings: Settings) -> bytes:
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
    return settings.webhook_secret.get_secret_value().encode()


def announce_end(settings: Settings, job: Job) -> None:
    """Raises unless the receiver accepts it, and is then called again later."""
    url = spec_of(job).webhook_url
    if url is None:
        return
    secret = check_webhook_url(url, settings)
    survey = survey_view(job).model_dump(mode="json")
    body = json.dumps({"type": f"survey.{job.status}", "timestamp": survey["finished_at"], "data": survey})
    # Receivers drop a repeated id, so each ending of a resumed survey has its own.
    resumes = totals_of(job).resumes
    message_id, sent_at = f"survey_{job.id}{f'_{resumes}' if resumes else ''}", str(int(time.time()))
    signature = hmac.digest(secret, f"{message_id}.{sent_at}.{body}".encode(), "sha256")
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    # Messages name the host alone, since the rest of a URL may hold a token. Redirects are not followed.
    host = httpx.URL(url).host
    try:
        with httpx.stream("POST", url, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise LeafscoutError(f"The webhook at {host} answered {response.status_code}.")
    except httpx.HTTPError as error:
        raise LeafscoutError(f"The webhook at {host} was not reached: {type(error).__name__}.") from None
