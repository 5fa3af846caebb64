"""Sees a container's memory run out, in time to stop the training alone.

From Kubernetes 1.28 on, the kernel ends every process of a container that passes its limit.
"""

from pathlib import Path

CGROUP = Path("/sys/fs/cgroup")
_FULL_SHARE = 0.95


def exhausted_limit() -> int | None:
    """The container's limit in bytes, if it is about to be passed and that would end the whole container."""
    try:
        if (CGROUP / "memory.oom.group").read_text().strip() != "1":
            return None
        limit = int((CGROUP / "memory.max").read_text())
        use = dict(map(str.split, (CGROUP / "memory.stat").read_text().splitlines()))
    except (OSError, ValueError):  # not in such a container, or the limit is "max"
        return None
    # Cached files count towards the limit too, but the kernel drops them first.
    return limit if int(use["anon"]) + int(use["shmem"]) > _FULL_SHARE * limit else None
