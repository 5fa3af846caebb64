"""The published weights that teaching and training fetch. Serving never does."""

from pathlib import Path

from leafscout_core.errors import TeacherUnavailable

DINOV2_SMALL = "facebook/dinov2-small"
# Commits on huggingface.co, so that a publisher's later upload cannot change what a release learns.
REVISIONS = {
    DINOV2_SMALL: "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "facebook/dinov2-base": "f9e44c814b77203eaa57a6bdbbd535f21ede1415",
    "facebook/dinov2-large": "47b73eefe95e8d44ec3623f8890bd894b6ea2d6c",
    "timm/resnet18.a1_in1k": "491b427b45c94c7fb0e78b5474cc919aff584bbf",
}


def fetch_pretrained(name: str, remedy: str) -> Path:
    """The safetensors file. Once it is cached, this needs no network. `remedy` ends the error's message."""
    from huggingface_hub import hf_hub_download  # slow to import

    revision = REVISIONS[name]
    try:
        return Path(hf_hub_download(name, "model.safetensors", revision=revision))
    except Exception as error:  # the hub's client raises its own, its HTTP library's and the system's
        raise TeacherUnavailable(
            f"{name} is not cached and cannot be fetched from huggingface.co ({error}). {remedy}"
        ) from error
