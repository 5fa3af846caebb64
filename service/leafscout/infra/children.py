"""Subprocesses that end when their parent does, even when it is killed.

The parent holds the child's standard input open. The kernel closes it when the parent dies.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any


def start_child(module: str, message: str, **options: Any) -> "subprocess.Popen[bytes]":
    """Run a module that calls `attach_to_parent`. `message`, unlike arguments, is hidden from other users."""
    # -P keeps files in the working directory from shadowing installed modules.
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", module], stdin=subprocess.PIPE, start_new_session=True, **options
    )
    assert child.stdin is not None
    with suppress(BrokenPipeError):
        child.stdin.write(message.encode() + b"\0")
        child.stdin.flush()
    return child


def stop_child(child: "subprocess.Popen[bytes]", grace_seconds: float = 0) -> None:
    """SIGTERM, then after the grace period SIGKILL, which also reaches the child's own children."""
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(grace_seconds)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
    assert child.stdin is not None
    with suppress(BrokenPipeError):
        child.stdin.close()


def attach_to_parent() -> str:
    """In a child: returns the parent's message. From now on the parent's end kills this process group."""
    # Raw reads: a thread blocked inside `sys.stdin` holds a lock that forked processes would inherit.
    message = b""
    while not message.endswith(b"\0"):
        message += os.read(0, 65536) or sys.exit("The parent process is gone.")

    def die_with_parent() -> None:
        os.read(0, 1)
        os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=die_with_parent, name="parent-watch", daemon=True).start()
    return message[:-1].decode()
