import pytest
from filelock import FileLock

from leafscout_core.errors import InputError
from leafscout_core.losses.config import OWN_BOX_LOSS
from leafscout_core.model.network_config import ARCHITECTURES, NetworkConfig
from leafscout_core.training.ablation.grids import GRIDS
from leafscout_core.training.ablation.table import Spread, markdown_table, network_size, tabulate
from leafscout_core.training.ablation.trials import plan_runs, run_ablation
from leafscout_core.training.options import TrainingOptions
from tests.support.datasets import make_dataset

BUDGET = TrainingOptions(epochs=1)
TINY = TrainingOptions(
    epochs=2, image_size=64, batch_size=8, network=NetworkConfig(stem_channels=8), overrides={"teacher": None}
)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return [make_dataset(tmp_path_factory.mktemp("shapes"), count=12)]


@pytest.mark.parametrize(
    ("grid", "rows"),
    [
        ("papers", 3),
        ("sinl-yolov5", 8),
        ("yolondd", 8),
        ("box-losses", 10),
        ("lambda", 11),
        ("dyhead-norm", 6),
    ],
)
def test_each_row_of_a_grid_is_a_different_valid_run(grid, rows):
    runs = {variant.options(BUDGET, seed=0).model_dump_json() for variant in GRIDS[grid]}
    assert len(runs) == len({variant.name for variant in GRIDS[grid]}) == len(GRIDS[grid]) == rows


def test_the_papers_grid_is_the_three_architectures_with_their_own_losses():
    for variant, architecture in zip(GRIDS["papers"], ARCHITECTURES, strict=True):
        options = variant.options(BUDGET, seed=0)
        assert options.network == ARCHITECTURES[architecture]
        assert options.resolve_recipe(fine_tuning=False).box_loss == OWN_BOX_LOSS[architecture]


def test_grids_that_share_a_row_name_share_the_row():
    rows = {}
    for variant in (variant for grid in GRIDS.values() for variant in grid):
        assert rows.setdefault(variant.name, variant) == variant


def test_size_is_counted_as_the_paper_does():
    assert network_size(NetworkConfig(), 8, 640) == (7_031_701, pytest.approx(15.814, abs=0.002))


def test_spread_is_the_sample_standard_deviation():
    assert str(Spread.of([0.4, 0.6])) == "0.500 ± 0.141"
    assert str(Spread.of([0.4])) == "0.400"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (TrainingOptions(), "same budget"),
        (TrainingOptions(epochs=1, overrides={"box_loss": "iou"}), "box_loss"),
        (TrainingOptions(epochs=1, network=NetworkConfig(neck="bifpn")), "switches"),
    ],
)
def test_options_that_would_blur_the_comparison_are_refused(data, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        plan_runs(GRIDS["papers"], data, tmp_path, options, [0])


def test_a_grid_resumes_and_leaves_other_processes_runs_alone(data, tmp_path):
    runs = plan_runs(GRIDS["papers"][:1], data, tmp_path, TINY, [0, 1])
    runs[1].folder.mkdir(parents=True)

    def stop_after_one_epoch(run, progress):
        if progress.epoch == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_ablation(runs, data, device="cpu", on_progress=stop_after_one_epoch)
    seen = []
    with FileLock(runs[1].folder / ".lock"):
        for _ in range(2):
            run_ablation(runs, data, device="cpu", on_progress=lambda run, now: seen.append(now.stage))
    assert seen.count("scoring") == 1

    (row,) = tabulate(runs, data, "test", "cpu")
    assert (row.seeds, row.pending, row.epochs) == ((0,), (1,), 2)
    assert row.map50.mean == runs[0].result().scores[1].map50
    assert row.latency_ms > 0
    assert "| yolov5s | 1, 1 pending |" in markdown_table([row], "test")
    with pytest.raises(InputError, match="other settings"):
        plan_runs(GRIDS["papers"], data, tmp_path, TINY.model_copy(update={"epochs": 3}), [5])


def test_a_run_that_diverges_is_recorded_and_not_scored(data, tmp_path):
    options = TINY.model_copy(update={"overrides": {"teacher": None, "learning_rate": 1e30}})
    runs = plan_runs(GRIDS["papers"][:1], data, tmp_path, options, [0])
    run_ablation(runs, data, device="cpu")
    (row,) = tabulate(runs, data, "val", "cpu")
    assert (row.diverged, row.map50) == ((0,), None)
