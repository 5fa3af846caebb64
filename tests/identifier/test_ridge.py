import numpy as np
import pytest

from leafscout_core.inference.identifier.descriptors import unit
from leafscout_core.inference.identifier.head import Head
from leafscout_core.training.identifier.ridge import Ridge, choose_threshold, misfiled_rows


def clusters(species, photos, spread, seed=0):
    """The species' centres do not depend on `seed`."""
    class_ids = np.repeat(np.arange(species), photos)
    centres = 1 + np.random.default_rng(99).normal(size=(species, 48))
    noise = np.random.default_rng(seed).normal(size=(len(class_ids), 48))
    return unit((centres[class_ids] + spread * noise).astype(np.float32)), class_ids


def threshold_of(ridge):
    each_alone = ridge.left_out(np.arange(len(ridge.class_ids)))
    return choose_threshold(each_alone, ridge.left_out(ridge.class_ids), ridge.class_ids)


def test_the_layer_solves_the_ridge_regression():
    descriptors, class_ids = clusters(3, 5, 1)
    distances = np.square(descriptors[:, None] - descriptors).sum(axis=2)
    wanted = np.linalg.solve(np.exp(-1.5 * distances) + 0.1 * np.eye(15), np.eye(3)[class_ids])
    np.testing.assert_allclose(Ridge(descriptors, class_ids).coefficients, wanted, atol=1e-4)


@pytest.mark.parametrize("groups", [np.arange(20), np.arange(20) % 7, np.arange(20) // 5])
def test_left_out_scores_are_those_of_a_fit_without_the_group(groups):
    descriptors, class_ids = clusters(4, 5, 1)
    scores = Ridge(descriptors, class_ids).left_out(groups)
    for group in set(groups):
        rest = groups != group
        refitted = Head(descriptors[rest], Ridge(descriptors[rest], class_ids[rest]).coefficients)
        wanted = refitted.score(descriptors[~rest])
        known = wanted.by_species.shape[1]
        np.testing.assert_allclose(scores.by_species[~rest, :known], wanted.by_species, atol=1e-4)
        np.testing.assert_allclose(scores.nearest[~rest], wanted.nearest, atol=1e-6)


@pytest.mark.parametrize(("spread", "least_named", "most_strangers"), [(0.5, 0.95, 0.02), (1.6, 0.6, 0.3)])
def test_the_threshold_follows_how_distinct_the_species_are(spread, least_named, most_strangers):
    descriptors, class_ids = clusters(10, 10, spread)
    ridge = Ridge(descriptors, class_ids)
    others, other_ids = clusters(20, 30, spread, seed=1)
    named = Head(descriptors, ridge.coefficients).score(others).evidence >= threshold_of(ridge)
    assert named[other_ids < 10].mean() >= least_named
    assert named[other_ids >= 10].mean() <= most_strangers


def test_one_photo_of_each_species_still_names_them():
    descriptors, class_ids = clusters(6, 1, 0.4)
    ridge = Ridge(descriptors, class_ids)
    evidence = Head(descriptors, ridge.coefficients).score(clusters(6, 10, 0.4, seed=1)[0]).evidence
    assert (evidence >= threshold_of(ridge)).all()


def test_only_the_photo_in_the_wrong_folder_is_misfiled():
    descriptors, class_ids = clusters(4, 8, 0.6)
    class_ids[3], class_ids[-1] = 2, 4  # the last is alone in its species, so nothing can be said of it
    groups = np.arange(len(class_ids))
    assert misfiled_rows(Ridge(descriptors, class_ids).left_out(groups), class_ids, groups) == [3]
