"""An identifier's scores as plain text, worded once for the terminal and the report."""

from leafscout_core.evaluation.identifier_scores import NamingScores, SpeciesAssessment
from leafscout_core.evaluation.tables import Table

_CONFUSIONS_TOLD = 3


def species_summary(scores: SpeciesAssessment) -> str:
    if scores.left_out and not scores.photos:
        return "With one photo of a species, none is left to test it on. Add a second of each to get scores."
    kind = "teaching " if scores.left_out else "" if scores.split == "all" else f"{scores.split} "
    method = ", each left out in turn" if scores.left_out else ""
    return (
        f"The first candidate is right for {scores.accuracy:.0%} of {scores.photos:,} "
        f"{kind}photo{'s' * (scores.photos != 1)} of {scores.dataset}{method}."
    )


def species_table(scores: SpeciesAssessment) -> Table:
    def row(name: str, own: NamingScores) -> list[str]:
        unknown = max(1 - own.named_right - own.named_wrongly, 0)
        shares = own.accuracy, own.named_right, own.named_wrongly, unknown
        return [name, f"{own.photos:,}", *(f"{share:.0%}" if own.photos else "–" for share in shares)]

    return [
        ["Species", "Photos", "First is right", "Named right", "Named wrongly", "Unknown"],
        *(row(name, own) for name, own in scores.species.items()),
        row("All", scores),
    ]


def confusion_table(scores: SpeciesAssessment) -> Table:
    return [
        ["Species", "Taken for", "Photos"],
        *([each.species, each.taken_for, f"{each.photos:,}"] for each in scores.confusions),
        ["All", "", f"{sum(each.photos for each in scores.confusions):,}"],
    ]


def species_remarks(scores: SpeciesAssessment) -> list[str]:
    lines = []
    if scores.taught:
        lines.append(f"{scores.taught:,} of these photos taught the model, so the scores are too good.")
    if scores.confusions:
        commonest = scores.confusions[:_CONFUSIONS_TOLD]
        told = ", ".join(f"{each.species} for {each.taken_for} ({each.photos:,})" for each in commonest)
        lines.append(f"It most often takes {told}.")
    if scores.strangers:
        lines.append(
            f"It wrongly names {scores.strangers_named:.0%} of the {scores.strangers:,} "
            f"photo{'s' * (scores.strangers != 1)} of species that it was not taught."
        )
    if scores.left_out and scores.photos:
        lines.append("Photos of other plants, or from other days, may score lower than the teaching photos.")
    return lines
