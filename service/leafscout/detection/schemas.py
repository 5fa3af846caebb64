"""What detection answers."""

from pydantic import BaseModel, Field

from leafscout_core.detections import Species
from leafscout_core.results import CameraTime, Detection, Location


class ModelId(BaseModel):
    name: str = Field(examples=["pests"])
    version: int = Field(examples=[1])


class ImageInfo(BaseModel):
    """The upright, full-size photo."""

    width: int = Field(examples=[4032])
    height: int = Field(examples=[3024])
    taken_at: CameraTime | None = Field(description="By the camera's clock, with no time zone.")
    location: Location | None


class Timing(BaseModel):
    queue: float = Field(description="Waiting for a core.", examples=[0.1])
    decode: float = Field(examples=[28])
    inference: float = Field(examples=[61])
    total: float = Field(description="From the end of the upload.", examples=[92])


class DetectionResult(BaseModel):
    model: ModelId
    image: ImageInfo
    detections: list[Detection] = Field(description="Most confident first.")
    counts: dict[str, int] = Field(
        description="For every class of the model.", examples=[{"aphid": 0, "whitefly": 1}]
    )
    species: Species | None = Field(None, description="Null unless the model has an identifier.")
    confidence: float = Field(description="The threshold that was applied.", examples=[0.3])
    truncated: bool = Field(description="`max_detections` left some out, so the counts are too low.")
    timing_ms: Timing
    picture: str | None = Field(
        None, description="With `include=picture`: the upright photo, as a JPEG data URL."
    )
    heatmaps: dict[str, str] | None = Field(
        None, description="With `include=heatmaps`: by class, a PNG data URL with confidence as opacity."
    )
