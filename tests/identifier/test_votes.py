import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.detections import Species, SpeciesCandidate
from leafscout_core.inference.identifier.head import SpeciesScores
from leafscout_core.inference.identifier.votes import SpeciesVotes

NAMES = tuple("abcdefg")


def answer(**confidences):
    candidates = [SpeciesCandidate(label=name, confidence=value) for name, value in confidences.items()]
    best = candidates[0]
    label = best.label if best.confidence >= 0.5 else None
    return Species(label=label, confidence=best.confidence, candidates=candidates)


def combined(photos):
    votes = SpeciesVotes()
    for photo in photos:
        votes.add(photo)
    return votes.result()


answers = st.builds(
    lambda scores, nearest: SpeciesScores(np.float32([scores]), np.float32([nearest])).species(
        0, NAMES, 0.35
    ),
    st.lists(st.floats(-0.3, 1.2), min_size=7, max_size=7),
    st.floats(-0.2, 1),
)


def test_a_plot_has_the_mean_of_its_photos_with_the_runners_up():
    photos = [answer(oak=0.9, elm=0.05), answer(oak=0.8, ash=0.15), answer(elm=0.4, oak=0.1)]
    assert combined(photos) == answer(oak=0.6, elm=0.15, ash=0.05)
    assert combined([]) is None


def test_one_sure_photo_does_not_name_a_plot_of_doubtful_ones():
    assert combined([answer(oak=0.99), answer(oak=0.45), answer(oak=0.45)]).label is None
    assert combined([answer(oak=0.6), answer(oak=0.1)]).label is None


def test_a_plot_that_is_split_evenly_is_unknown():
    assert combined([answer(oak=1), answer(elm=1)]).label is None


@given(answers)
def test_a_photos_candidates_are_ranked_and_sum_to_at_most_one(species):
    confidences = [candidate.confidence for candidate in species.candidates]
    assert confidences == sorted(confidences, reverse=True)
    assert len(confidences) == 5
    assert sum(confidences) <= 1 + 1e-9
    assert species.label == (species.candidates[0].label if species.confidence >= 0.5 else None)


@given(st.lists(answers, min_size=1, max_size=6), st.integers(2, 30))
def test_neither_repeating_nor_reordering_photos_changes_the_name(photos, times):
    assert combined(photos[::-1] * times).label == combined(photos).label


def test_more_photos_name_fewer_strangers():
    rng = np.random.default_rng(0)
    shares = [
        np.mean([combined(answer(oak=c) for c in rng.beta(1, 2, count)).label == "oak" for _ in range(400)])
        for count in (1, 2, 3, 5, 10)
    ]
    assert shares[0] > 0.2
    assert max(shares[1:]) < shares[0]
    assert shares[-1] < 0.05
