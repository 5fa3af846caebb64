"""What every writer to a local disk shares: privacy, and leaving room for the database."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path

from leafscout.infra.errors import DiskFull

FULL_DISK = (errno.ENOSPC, errno.EDQUOT)


def keep_private(path: Path) -> None:
    """Take away the rights of everyone but the owner."""
    # Some network and removable disks have no such rights, and another's file is theirs to guard.
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o7700)


def private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    keep_private(folder)
    return folder


def require_room(folder: Path, size: int) -> None:
    if shutil.disk_usage(folder).free < size:
        raise DiskFull


def name_full_disk(error: Exception) -> Exception:
    return DiskFull() if isinstance(error, OSError) and error.errno in FULL_DISK else error
