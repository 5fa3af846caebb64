"""What happens when a test lacks its server, browser or data."""

import os

import pytest


def missing(reason):
    """Skip on a user's machine; fail in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
