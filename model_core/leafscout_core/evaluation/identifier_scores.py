"""How an identifier did on some photos, as plain data."""

from pydantic import Field

from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.records import Record

MAX_LISTED = 100


class NamingScores(Record):
    """Shares of `photos`. Those that are named neither right nor wrongly are called unknown."""

    photos: int
    accuracy: float = Field(description="The first candidate is right, whether or not the photo is named.")
    named_right: float
    named_wrongly: float


class Confusion(Record):
    species: str
    taken_for: str
    photos: int


class Mistake(Record):
    file: str = Field(description="The photo's folder and name.")
    species: str
    taken_for: str = Field(description="The first candidate.")
    confidence: float
    named: bool = Field(description="False if the answer was unknown.")


class SpeciesAssessment(NamingScores):
    """The shares are of the photos whose species the model knows. The other photos are strangers."""

    dataset: str
    split: ScoredSplit
    left_out: bool = Field(description="The photos taught the model, and each was scored as if it had not.")
    taught: int = Field(0, description="Photos that taught the model and were not left out. They flatter it.")
    data_sha256: str
    strangers: int
    strangers_named: float = Field(description="The share of strangers that got a name, which is wrong.")
    species: dict[str, NamingScores]
    confusions: tuple[Confusion, ...] = Field(description=f"The commonest {MAX_LISTED}.")
    mistakes: tuple[Mistake, ...] = Field(description=f"The most confident {MAX_LISTED}.")
