"""The check: how a model did on the photos that a person reviewed, and whether its all-clears can stand."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from leafscout_core.boxes import box_centres, box_sizes
from leafscout_core.detections import Detections
from leafscout_core.surveys.naming import name_photo
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Attestation, Check, CheckedBy, ClassCheck, SpeciesCheck

PHOTOS_NEEDED = 3


@dataclass
class Agreement:
    """Sums over the reviewed photos. The dictionaries are by class."""

    photos: int = 0
    marked: dict[str, int] = field(default_factory=dict)
    found: dict[str, int] = field(default_factory=dict)
    false_alarms: dict[str, int] = field(default_factory=dict)
    species_photos: int = 0
    species_right: int = 0

    def add(self, photo: PhotoRecord, reading: Reading, sign: int = 1) -> None:
        """Count a photo if it is reviewed. A `sign` of -1 takes it back."""
        by_model = photo.detections(reading.confidence)
        if photo.review is None or by_model is None:
            return
        self.photos += sign
        truth = photo.review.detections(reading.classes)
        for class_id in np.union1d(truth.class_ids, by_model.class_ids).tolist():
            marks, boxes = (each.select(each.class_ids == class_id) for each in (truth, by_model))
            hits, name = count_hits(marks, boxes), reading.classes[class_id]
            amounts = (self.marked, len(marks)), (self.found, hits), (self.false_alarms, len(boxes) - hits)
            for sums, amount in amounts:
                sums[name] = sums.get(name, 0) + sign * amount
        if photo.review.species:
            named = name_photo(by_model, reading.classes, reading.naming_confidence)
            self.species_photos += sign
            self.species_right += sign * (named == photo.review.species)

    @classmethod
    def sum(cls, agreements: Iterable[Self]) -> Self:
        total = cls()
        for each in agreements:
            total.photos += each.photos
            total.species_photos += each.species_photos
            total.species_right += each.species_right
            for name in ("marked", "found", "false_alarms"):
                sums = getattr(total, name)
                for label, amount in getattr(each, name).items():
                    sums[label] = sums.get(label, 0) + amount
        return total

    def of_class(self, name: str) -> ClassCheck:
        marked, found, false_alarms = (
            sums.get(name, 0) for sums in (self.marked, self.found, self.false_alarms)
        )
        agrees = 3 * found >= 2 * marked and false_alarms <= max(1, marked / 3)
        passed = self.photos >= PHOTOS_NEEDED and agrees
        return ClassCheck(marked=marked, found=found, false_alarms=false_alarms, passed=passed)


@dataclass
class SiteEvidence:
    """What a site's other surveys say of one model version."""

    agreement: Agreement
    taught: list[str]  # the classes that it learnt from the site's photos


def count_hits(marks: Detections, boxes: Detections) -> int:
    """Each box in turn takes the nearest free mark, if the centre of one of the two lies inside the other.

    Overlap would be too strict: a tap on a tiny insect gives a box of only roughly its size.
    """
    centres, reach = box_centres(marks.boxes), box_sizes(marks.boxes) / 2
    free = np.ones(len(marks), bool)
    for centre, own_reach in zip(box_centres(boxes.boxes), box_sizes(boxes.boxes) / 2, strict=True):
        apart = np.abs(centres - centre)
        near = np.flatnonzero(free & ((apart <= reach).all(axis=1) | (apart <= own_reach).all(axis=1)))
        if len(near):
            free[near[np.hypot(*apart[near].T).argmin()]] = False
    return int((~free).sum())


def judge(
    agreement: Agreement,
    reading: Reading,
    *,
    taught: Collection[str] = (),
    attestation: Attestation | None = None,
    site: SiteEvidence | None = None,
    proposed: Sequence[int] = (),
) -> Check:
    """`taught` are the classes and species that the model learnt from this survey's own photos."""
    seen = [
        name for name in reading.classes if agreement.marked.get(name) or agreement.false_alarms.get(name)
    ]
    about_species = agreement.species_photos > 0 and not reading.action_thresholds
    needed = [] if about_species else list(reading.action_thresholds) or seen
    classes = {name: agreement.of_class(name) for name in dict.fromkeys([*needed, *seen])}

    at_site = Agreement.sum([agreement, site.agreement]) if site else agreement
    # These photos were training data even for a class that nobody marked in them.
    by_reviews: CheckedBy = "teaching" if taught else "reviews"

    def grounds(name: str) -> CheckedBy | None:
        result, pooled = classes[name], at_site.of_class(name)
        if _is_blind(result):  # seen to be blind, whatever else speaks for it
            return None
        if name in taught:  # then agreeing with the reviews is no test
            return "teaching"
        if result.passed:
            return by_reviews
        if _is_blind(pooled):
            return None
        if site and name in site.taught:
            return "teaching"
        # Other weeks cannot outvote a whole check of these photos.
        if pooled.passed and agreement.photos < PHOTOS_NEEDED:
            return by_reviews
        return "attestation" if attestation else None

    by_class = {name: grounds(name) for name in needed}
    reasons = set(by_class.values())
    species = SpeciesCheck(photos=agreement.species_photos, right=agreement.species_right)
    if about_species:
        agrees = species.photos >= PHOTOS_NEEDED and 3 * species.right >= 2 * species.photos
        reasons = {by_reviews if agrees else None}
    elif not needed:
        reasons = {"reviews" if agreement.photos >= PHOTOS_NEEDED else "attestation" if attestation else None}
    weakest_first: tuple[CheckedBy | None, ...] = (None, "attestation", "teaching", "reviews")
    checked_by = min(reasons, key=weakest_first.index)
    check = Check(
        photos=agreement.photos,
        marked=sum(agreement.marked.values()),
        found=sum(agreement.found.values()),
        false_alarms=sum(agreement.false_alarms.values()),
        passed=checked_by is not None,
        checked_by=checked_by,
        unchecked=[name for name, reason in by_class.items() if reason is None],
        classes=classes,
        species=species if species.photos else None,
        photos_needed=PHOTOS_NEEDED,
        proposed=list(proposed),
        attestation=attestation,
        summary="",
    )
    verdict = _verdict(check, was_taught_here=bool(taught), site_photos=at_site.photos)
    return check.model_copy(update={"summary": " ".join([*_findings(check, about_species), verdict])})


def _is_blind(result: ClassCheck) -> bool:
    return 2 * result.found < result.marked


def _findings(check: Check, about_species: bool) -> Iterable[str]:
    if check.species:
        photos = _count(check.species.photos, "photo")
        yield f"The model named {check.species.right:,} of {photos} as you did."
    if about_species or not check.photos:
        return
    alarms = _count(check.false_alarms, "false alarm")
    if check.marked:
        yield f"The model found {check.found:,} of the {check.marked:,} that you marked, with {alarms}."
    else:
        yield f"You marked nothing in {_count(check.photos, 'photo')}, and the model gave {alarms}."


def _verdict(check: Check, *, was_taught_here: bool, site_photos: int) -> str:
    if check.checked_by == "teaching" and not was_taught_here:
        return "The model was taught on this site's photos."
    if check.checked_by == "reviews" and check.photos < PHOTOS_NEEDED:
        return f"The model agrees with the reviews of {site_photos:,} photos of this site."
    if check.checked_by:
        return {
            "reviews": "It agrees with your reviews.",
            "teaching": "It was taught on reviews of this survey, so it may do less well on other photos.",
            "attestation": "The model's operator says that it was validated elsewhere.",
        }[check.checked_by]
    if not check.photos:
        return f"Nobody has checked the model on these photos. Review {PHOTOS_NEEDED} of them."
    if check.photos < PHOTOS_NEEDED:
        return f"Review {_count(PHOTOS_NEEDED - check.photos, 'more photo')} to finish the check."
    subject = f" for {', '.join(check.unchecked)}" if check.unchecked else ""
    return f"That is not good enough to trust{subject}. Teach the model, and run the survey again."


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True, order=True)
class Proposal:
    """A photo worth reviewing. `activity` grows with the model's detections there, doubtful ones included."""

    activity: int
    number: int
    plot: str
    look: str  # in a survey of trees, the species that the model leans to


def propose(earlier: Sequence[Proposal], photos: Iterable[PhotoRecord], reading: Reading) -> list[Proposal]:
    """The busiest photo, the quietest and one between them, from different plots where there are several.

    Busy photos show false alarms, and quiet ones blindness. Trees that look different are likely to be the
    two species that teaching needs.
    """
    new = (
        Proposal(len(photo.packed), photo.number, photo.plot, _look(photo, reading))
        for photo in photos
        if photo.packed is not None and not photo.review
    )
    left = sorted([*earlier, *new])
    chosen: list[Proposal] = []
    for place in (1, 0, 0.5)[: len(left)]:
        plots, looks = {proposal.plot for proposal in chosen}, {proposal.look for proposal in chosen}
        choices = [proposal for proposal in left if proposal.plot not in plots] or left
        choices = [proposal for proposal in choices if proposal.look not in looks] or choices
        chosen.append(choices[int(place * (len(choices) - 1))])
        left.remove(chosen[-1])
    return sorted(chosen, reverse=True)


def _look(photo: PhotoRecord, reading: Reading) -> str:
    if reading.action_thresholds:
        return ""
    if photo.species and photo.species.candidates:
        return photo.species.candidates[0].label
    found = photo.detections(reading.min_confidence)
    return reading.classes[found.class_ids[0]] if found else ""
