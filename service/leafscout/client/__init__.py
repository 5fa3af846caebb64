"""A typed client for a Leafscout server. Its answers are the server's own response models."""

from leafscout.client.errors import ApiError, JobFailed, ServerUnreachable
from leafscout.client.models import ModelCalls
from leafscout.client.reviews import ReviewCalls
from leafscout.client.sites import SiteCalls
from leafscout.client.surveys import SurveyCalls
from leafscout.client.trainings import TrainingCalls

__all__ = ["ApiError", "Client", "JobFailed", "ServerUnreachable"]


class Client(ModelCalls, SurveyCalls, ReviewCalls, SiteCalls, TrainingCalls):
    """Detection, models, surveys, reviews, sites, datasets and training. One client can serve many threads.

    >>> with Client("http://127.0.0.1:8000") as client:
    ...     client.detect("pests", "leaf.jpg").counts
    """
