"""Label Studio's ML-backend protocol. Its requests hold much more, which is ignored."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

MAX_TASKS = 5000

LabelConfig = Annotated[str, Field(max_length=200_000, description="The project's labelling configuration.")]


class BackendState(BaseModel):
    status: Literal["UP"] = "UP"
    model_version: str = Field(examples=["pests:1"])


class Setup(BaseModel):
    label_config: LabelConfig | None = Field(None, alias="schema")


class Task(BaseModel):
    id: int | None = None
    data: dict[str, Any] = Field(examples=[{"image": "/data/upload/1/leaf.jpg"}])


class PredictionRequest(BaseModel):
    tasks: list[Task] = Field(max_length=MAX_TASKS)
    label_config: LabelConfig | None = None


class Rectangle(BaseModel):
    """In per cent of the upright photo."""

    x: float
    y: float
    width: float
    height: float
    rotation: int = 0
    rectanglelabels: list[str]


class Region(BaseModel):
    id: str
    type: Literal["rectanglelabels"] = "rectanglelabels"
    from_name: str
    to_name: str
    original_width: int
    original_height: int
    image_rotation: int = 0
    score: float
    value: Rectangle


class Prediction(BaseModel):
    model_version: str
    score: float = Field(description="The mean confidence of its boxes, or 0 if there is none.")
    result: list[Region]


class TaskFailure(BaseModel):
    task: int | None
    detail: str


class Predictions(BaseModel):
    results: list[Prediction | Annotated[list[Prediction], Field(max_length=0)]] = Field(
        description="One for each task. A task that failed has `[]`, and gets no prediction."
    )
    failures: list[TaskFailure]


class Acknowledgement(BaseModel):
    status: Literal["ignored"] = "ignored"
    detail: str = "Leafscout does not train on events. Export the project, and upload it as a dataset."
