"""OpenVINO with its telemetry off. Always import it from here."""

import sys

# `import openvino` sends a usage event unless this package is missing, and None makes it so.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

import openvino as ov  # noqa: E402
from openvino import opset13 as ops  # noqa: E402
from openvino import passes  # noqa: E402

__all__ = ["ops", "ov", "passes"]
