"""One line for each event: JSON for collectors, text on a terminal. Request and job ids come along."""

import json
import logging
import re
import sys
from collections.abc import Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType

from leafscout.settings import Settings
from leafscout_core.text import printable

log_context: ContextVar[Mapping[str, object]] = ContextVar("log_context", default=MappingProxyType({}))

STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message", "data"}
STORED_KEY = re.compile(r"lsk_[0-9a-f]{8}_[0-9a-f]+")
URL_PASSWORD = re.compile(r'(://[^/:@\s"]*:)[^/@\s"]+@')
# Replacing anything shorter would garble ordinary words.
MIN_REDACTED_LENGTH = 8
CHATTY_LOGGERS = ("alembic", "celery", "kombu", "httpx", "httpx2", "uvicorn", "nncf", "matplotlib", "PIL")


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._secrets = [secret for secret in settings.secrets if len(secret) >= MIN_REDACTED_LENGTH]

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC)
        fields = {**log_context.get()}
        fields |= {name: value for name, value in vars(record).items() if name not in STANDARD_FIELDS}
        trace = self.formatException(record.exc_info) if record.exc_info else None
        if self._as_json:
            head = {
                "time": time.isoformat(timespec="milliseconds"),
                "level": record.levelname.lower(),
                "logger": record.name,
                "message": record.getMessage(),
            }
            line = json.dumps(head | fields | ({"exception": trace} if trace else {}), default=str)
        else:
            words = [f"{time.astimezone():%H:%M:%S} {record.levelname:<7}", record.getMessage()]
            words += [f"{name}={value}" for name, value in fields.items() if value != ""]
            # A file name must not start a line of its own, nor steer the terminal.
            line = printable(" ".join(words))
            line += f"\n{trace}" if trace else ""
        return self._redact(line)

    def _redact(self, line: str) -> str:
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return URL_PASSWORD.sub(r"\1***@", STORED_KEY.sub("***", line))


def configure_logging(settings: Settings) -> None:
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings, as_json=as_json))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in CHATTY_LOGGERS:
        logging.getLogger(name).setLevel(logging.WARNING)
