"""Where each kind of job is defined. Only the kinds that a process meets are imported."""

KINDS: dict[str, str] = {
    "survey": "leafscout.surveys.tasks:SURVEY",
    "dataset": "leafscout.datasets.tasks:DATASET",
    "training": "leafscout.trainings.tasks:TRAINING",
    "evaluation": "leafscout.trainings.tasks:EVALUATION",
}
