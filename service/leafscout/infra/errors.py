"""The service's exceptions, beside the library's. Each message says what to do next."""

from leafscout_core.errors import LeafscoutError


class NotFound(LeafscoutError):
    """The thing named does not exist, or is not the caller's."""


class Conflict(LeafscoutError):
    """The request does not fit the present state."""


class Unauthorized(LeafscoutError):
    """The key is missing, unknown or revoked."""


class Forbidden(LeafscoutError):
    """The caller may not do this."""


class BadRequest(LeafscoutError):
    """The request itself is malformed."""


class UnsupportedMediaType(LeafscoutError):
    """The body is of a type that the route does not take."""


class ConfigurationError(LeafscoutError):
    """The operator's settings cannot work."""


class Unavailable(LeafscoutError):
    """The service is busy, or something that it needs is down. Trying again later can succeed."""

    def __init__(self, message: str, retry_after_seconds: int = 1) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


class RateLimited(Unavailable):
    """A key has used up its requests for now."""


class StoredFileMissing(LeafscoutError, FileNotFoundError):
    def __init__(self, key: str) -> None:
        super().__init__(
            f"The stored file {key} is missing. Check that the storage is mounted, "
            "and that the API and the workers have the same LEAFSCOUT_STORAGE_URL."
        )


class DiskFull(LeafscoutError):
    def __init__(self) -> None:
        super().__init__(
            "The server's disk is full. Delete old surveys or datasets, or enlarge the disk, then try again."
        )


class DatabaseFull(DiskFull):
    """The disk under the database is full."""
