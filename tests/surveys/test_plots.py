"""The rules for a plot's status, date and name, and for the check. These need no model."""

import math
from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.detections import Detections, Species, SpeciesCandidate
from leafscout_core.results import Box
from leafscout_core.surveys.check import Agreement, count_hits, judge, propose
from leafscout_core.surveys.naming import votes_needed
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import sum_plots
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Attestation, ModelNotes
from leafscout_core.surveys.reviews import Mark, Review
from leafscout_core.surveys.views import photo_view, plot_view

NOW = datetime.now(UTC)
READING = Reading(
    classes=("aphid", "whitefly"),
    confidence=0.2,
    min_confidence=0.05,
    naming_confidence=0.6,
    action_thresholds={"whitefly": 1.5},
    notes=ModelNotes(class_notes={}, validated_on="", limits=[]),
)


def boxes(*lefts, size=10):
    rows = np.array([(left, 0, left + size, size) for left in lefts], np.float32).reshape(-1, 4)
    return Detections(rows, np.ones(len(rows), np.float32), np.zeros(len(rows), np.int64))


def photo(*found, truncated=False, species=None, marked=None, named=None, **fields):
    """Each of `found` is a class and a score. Its boxes, and those `marked`, lie at the same places."""
    class_ids, scores = zip(*found, strict=True) if found else ((), ())
    record = PhotoRecord(**{"number": 1, "file": "", "plot": "", "source": "", "size": 0} | fields)
    places = boxes(*range(0, 20 * len(found), 20)).boxes
    record.keep(Detections(places, np.array(scores, "f"), np.array(class_ids, np.int64), truncated, species))
    if marked is not None or named:
        marks = [
            Mark(label="whitefly", box=Box(x1=20 * n, y1=0, x2=20 * n + 10, y2=10))
            for n in range(marked or 0)
        ]
        record.review = Review(boxes=marks, species=named, reviewer="", reviewed_at=NOW)
    return record


def unexamined(status):
    return PhotoRecord(1, "", "", "", 0, status)


def plot(*photos, **changes):
    reading = READING.model_copy(update=changes)
    return plot_view(sum_plots(photos, reading)[0], reading)


def species(label, *candidates):
    ranked = tuple(SpeciesCandidate(label=name, confidence=confidence) for name, confidence in candidates)
    return Species(label=label, confidence=ranked[0].confidence, candidates=ranked)


WHITEFLY = (1, 0.5)


def test_failed_photos_stay_out_of_the_means():
    result = plot(photo(*[WHITEFLY] * 3), photo(), unexamined("failed"), unexamined("pending"))
    assert (result.examined, result.failed, result.missing, result.means["whitefly"]) == (2, 1, 2, 1.5)


@pytest.mark.parametrize(
    ("photos", "changes", "expected"),
    [
        ([unexamined("failed")], {}, "no_data"),
        ([photo()], {"action_thresholds": {}}, "examined"),
        ([photo(WHITEFLY, WHITEFLY), unexamined("pending")], {}, "exceeded"),
        ([photo(WHITEFLY, WHITEFLY), photo(WHITEFLY)], {}, "unchecked"),
        ([photo()], {"checked_by": "reviews"}, "below_threshold"),
        ([photo(marked=1)], {}, "below_threshold"),
        ([photo(marked=1), photo()], {}, "unchecked"),
        ([photo(marked=2)], {}, "exceeded"),
        ([photo(), unexamined("pending")], {"checked_by": "reviews"}, "incomplete"),
        ([photo(), unexamined("failed")], {"checked_by": "reviews"}, "incomplete"),
        ([photo((0, 0.9), truncated=True)], {"checked_by": "reviews"}, "incomplete"),
        ([photo((0, 0.9), truncated=True, marked=0)], {}, "below_threshold"),
        ([photo()], {"checked_by": "reviews", "upload_is_partial": True}, "incomplete"),
    ],
)
def test_an_all_clear_needs_evidence(photos, changes, expected):
    assert plot(*photos, **changes).status == expected


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (["2026-06-01T10:00", "2020-01-01T00:00", "2026-06-01T09:30"], "2026-06-01T09:30"),
        (["2020-01-01T00:00", "2026-06-01T09:30"], "2026-06-01T09:30"),
        (["2026-06-01T09:30", "2026-06-01T09:31", "2099-01-01T00:00"], "2026-06-01T09:30"),
    ],
)
def test_a_stray_date_does_not_move_a_visit(times, expected):
    assert plot(*(photo(taken_at=time) for time in times)).taken_at == datetime.fromisoformat(expected)


@pytest.mark.parametrize(
    ("photos", "expected"),
    [
        ([[(0, 0.25), (0, 0.25), (1, 0.75)]], ("whitefly", None)),
        ([[(1, 0.71)]], ("unsure", "weak")),
        ([[(1, 0.9), (0, 0.7)]], ("unsure", "divided")),
        ([[]], ("unsure", "weak")),
        ([[(1, 0.9)], [(1, 0.4)], []], ("unsure", "weak")),
        ([[(1, 0.9)], [(1, 0.69)], []], ("whitefly", None)),
    ],
)
def test_one_confident_photo_among_several_names_no_plot(photos, expected):
    result = plot(*(photo(*found) for found in photos), action_thresholds={})
    assert (result.leading_class, result.unsure_because) == expected


def test_clean_plants_do_not_outvote_a_beds_pest():
    assert plot(photo((1, 0.61)), photo(), photo()).leading_class == "whitefly"


@pytest.mark.parametrize("chance", [0.01, 0.1, 0.2])
def test_more_photos_never_weaken_the_guard(chance):
    """`chance` is how often one photo of an unknown species gets a name."""
    for photos in range(1, 60):
        enough = range(math.ceil(votes_needed(photos)), photos + 1)
        named = sum(math.comb(photos, k) * chance**k * (1 - chance) ** (photos - k) for k in enough)
        assert named <= chance + 1e-12


def test_an_identifier_names_a_plot_and_reviews_overrule_it():
    photos = [
        photo(WHITEFLY, species=species("oak", ("oak", 0.9), ("elm", 0.1))),
        photo(species=species("oak", ("oak", 0.7), ("elm", 0.3))),
    ]
    result = plot(*photos)
    assert (result.leading_class, result.species) == ("oak", species("oak", ("oak", 0.8), ("elm", 0.2)))
    stranger = plot(photo((1, 0.99), species=species(None, ("oak", 0.2))))
    assert (stranger.leading_class, stranger.species.label, stranger.best_guess) == ("unsure", None, "oak")
    assert plot(*photos, photo(named="ginkgo")).species.label == "ginkgo"
    assert plot(photo(named="ginkgo"), photo(named="elm")).unsure_because == "divided"
    assert photo_view(photo(species=photos[0].species, marked=0), READING).species.label == "oak"


@given(st.lists(st.lists(st.tuples(st.integers(0, 1), st.floats(0.01, 1))), min_size=1), st.randoms())
def test_the_order_of_photos_changes_nothing(found, random):
    photos = [photo(*each, taken_at=f"2026-06-{1 + len(each) % 9:02}") for each in found]
    assert plot(*photos) == plot(*random.sample(photos, len(photos)))


def test_a_mark_is_found_once_by_a_box_of_any_size_on_it():
    assert count_hits(boxes(0, 20), boxes(3, 4, size=4)) == 1
    assert count_hits(boxes(0, 12), boxes(0, size=30)) == 1
    assert (
        count_hits(boxes(0), boxes(8)) == count_hits(boxes(), boxes(0)) == count_hits(boxes(0), boxes()) == 0
    )


def check(*pairs, **grounds):
    agreement = Agreement()
    for detected, marked in pairs:
        agreement.add(photo(*[WHITEFLY] * detected, marked=marked), READING)
    return judge(agreement, READING, **grounds)


@pytest.mark.parametrize(
    ("pairs", "passed"),
    [
        ([(3, 3), (3, 3)], False),
        ([(2, 3), (2, 3), (2, 3)], True),
        ([(1, 3), (2, 3), (2, 3)], False),
        ([(4, 3), (4, 3), (4, 3)], True),
        ([(5, 3), (4, 3), (4, 3)], False),
        ([(0, 9), (9, 0), (0, 0)], False),
        ([(1, 0), (0, 0), (0, 0)], True),
        ([(0, 1), (0, 0), (0, 0)], False),
    ],
)
def test_the_rule_of_the_check(pairs, passed):
    assert check(*pairs).passed is passed


def test_teaching_or_an_operators_word_pass_unless_reviews_show_blindness():
    word = Attestation(note="Tried.", by="", at=NOW)
    assert check(attestation=word).checked_by == "attestation"
    assert check((5, 9), taught=["whitefly"]).checked_by == "teaching"
    assert "taught on reviews" in check((9, 9), (9, 9), (9, 9), taught=["whitefly"]).summary
    assert check((0, 0), (0, 0), (0, 0), taught=["aphid"]).checked_by == "teaching"
    assert check((5, 9), taught=["aphid"]).unchecked == ["whitefly"]
    blind = check((4, 27), (0, 27), (0, 27), taught=["whitefly"], attestation=word)
    assert not blind.passed and "found 4 of the 81 that you marked" in blind.summary


def test_the_busiest_quietest_and_a_middling_photo_are_proposed_from_different_plots():
    counts = {1: ("a", 9), 2: ("a", 0), 3: ("b", 1), 4: ("b", 8), 5: ("c", 4)}
    photos = [
        photo(*[WHITEFLY] * count, number=number, plot=name) for number, (name, count) in counts.items()
    ]
    assert [each.number for each in propose([], [*photos, unexamined("failed")], READING)] == [1, 5, 3]
    assert propose([], [photo(marked=0)], READING) == []


def test_trees_that_look_different_are_proposed():
    trees = [photo((number == 4, 0.9), number=number, plot=str(number)) for number in range(1, 9)]
    assert 4 in [
        each.number for each in propose([], trees, READING.model_copy(update={"action_thresholds": {}}))
    ]
