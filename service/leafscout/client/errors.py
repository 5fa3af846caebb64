"""What the client raises."""

from typing import Any

import httpx

from leafscout_core.errors import LeafscoutError


class ApiError(LeafscoutError):
    """The server refused the request. The message says why, and `code` is stable."""

    def __init__(self, detail: str, status: int = 0, code: str = "", request_id: str | None = None) -> None:
        super().__init__(detail)
        self.detail, self.status, self.code, self.request_id = detail, status, code, request_id

    @classmethod
    def of(cls, response: httpx.Response) -> "ApiError":
        status, request_id = response.status_code, response.headers.get("x-request-id")
        if response.headers.get("content-type", "").startswith("application/problem+json"):
            problem = response.json()
            return cls(problem.get("detail", ""), status, problem.get("code", "http_error"), request_id)
        detail = f"{response.url.netloc.decode()} answered {status} {response.reason_phrase}."
        if response.has_redirect_location:
            detail += f" It points to {response.headers['location']}: use that server's URL."
        else:
            detail += " That is not Leafscout's own answer: check the URL, and any proxy on the way."
        return cls(detail, status, "http_error", request_id)


class ServerUnreachable(LeafscoutError, ConnectionError):
    """No answer came, even after the retries."""


class JobFailed(LeafscoutError):
    """The job that was waited for failed or was cancelled. `job` is its last state."""

    def __init__(self, message: str, job: Any = None) -> None:
        super().__init__(message)
        self.job = job
