"""`leafscout models` and `leafscout export`."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from leafscout.cli.arguments import DataDir, Model, settings_with
from leafscout.cli.local_models import find_model, model_at
from leafscout.cli.output import note, print_table, say
from leafscout.registry.versions import split_reference
from leafscout_core.errors import InputError
from leafscout_core.model.imported import ImportedDetector
from leafscout_core.model.manifest import Scores

if TYPE_CHECKING:
    from leafscout.registry.schemas import ModelDetail
    from leafscout.registry.versions import ModelVersion
    from leafscout.wiring import Services

models = typer.Typer(no_args_is_help=True, help="List, add, promote and delete the registry's models.")

Name = Annotated[str, typer.Argument(metavar="NAME")]
Reference = Annotated[str, typer.Argument(metavar="MODEL", help="NAME, or NAME:VERSION.")]
Json = Annotated[bool, typer.Option("--json", help="Print what the API would answer.")]


@contextmanager
def _opened(data_dir: Path | None) -> Iterator["Services"]:
    from leafscout.wiring import open_services

    with open_services(settings_with(data_dir=data_dir)) as services:
        services.registry.register_starters()
        yield services


def _name_lost_classes(services: "Services", reference: str) -> None:
    from leafscout.registry.views import describe_model

    with services.db.read() as session:
        model = describe_model(session, reference)
    if model.lost_classes:
        lost = ", ".join(model.lost_classes)
        note(f"{reference} lacks these classes of version {model.promoted_version}: {lost}.")


def _import(
    services: "Services", name: str, path: Path, classes: str | None, size: int | None, data: Path | None
) -> "ModelVersion":
    from leafscout_core.datasets.read import open_folder, read_dataset

    with open_folder(data) if data else nullcontext() as root:
        fetch = (lambda _scratch: read_dataset(root)) if root else None
        version = services.catalog.import_onnx(name, path, classes, size, fetch)
    manifest = version.manifest
    say(f"It finds {', '.join(manifest.classes)}, at {manifest.image_size} pixels.")
    say(f"Its default confidence is {manifest.confidence:g}.")
    if isinstance(part := manifest.detector, ImportedDetector) and (cpu := part.cpu):
        scores = " and ".join(f"{score:.3f} in {precision}" for precision, score in cpu.val_map50.items())
        say(
            f"Its mAP50 on `val` is {scores}, so it serves in {'int8' if part.int8_is_proven else 'float32'}."
        )
    elif not data:
        note("With --dataset, the confidence is chosen on your photos and a quicker int8 graph is tried.")
    return version


def _map50(metrics: Sequence[Scores]) -> str:
    return ", ".join(f"{scores.map50:.3f} {scores.split}" for scores in metrics) or "-"


@models.command("list")
def list_models(as_json: Json = False, data_dir: DataDir = None) -> None:
    """Every model, with its promoted version."""
    from leafscout.infra.paging import Paging
    from leafscout.registry.views import page_of_models

    with _opened(data_dir) as services, services.db.read() as session:
        page = page_of_models(session, Paging(limit=10**9))
    if as_json:
        print(page.model_dump_json())
        return
    rows = [
        (
            m.name,
            m.promoted_version or "-",
            m.latest_version,
            m.architecture,
            len(m.classes),
            _map50(m.metrics),
        )
        for m in page.items
    ]
    print_table(("Model", "Promoted", "Latest", "Architecture", "Classes", "mAP50"), rows)


@models.command()
def show(reference: Reference, as_json: Json = False, data_dir: DataDir = None) -> None:
    """A version's model card and scores, and the name's other versions."""
    from leafscout.registry.views import describe_model

    with _opened(data_dir) as services, services.db.read() as session:
        model = describe_model(session, reference)
    if as_json:
        print(model.model_dump_json())
    else:
        _print_card(model)


def _print_card(model: "ModelDetail") -> None:
    card = model.card
    facts = [
        (f"{model.name}:{model.version}", card.summary),
        *[("Detector", f"{model.architecture} at {model.image_size} px{', in tiles' * model.tiled}")]
        * ("detector" in model.parts),
        *[
            (part.title(), ", ".join(names))
            for part, names in model.part_classes.items()
            if part != "detector"
        ],
        ("Confidence", f"{model.confidence:g}"),
        *[("Validated on", card.validated_on)] * bool(card.validated_on),
        *[("Limit", limit) for limit in card.limits],
        *[("Credit", credit) for credit in card.credits],
    ]
    for title, text in facts:
        say(f"{title}  {text}")
    print()
    columns = [f"AP50 {scores.split} (photos)" for scores in model.metrics]
    rows = []
    for name in model.classes:
        scored = [scores.classes.get(name) for scores in model.metrics]
        cells = [f"{one.ap50:.3f} ({one.photos})" if one else "-" for one in scored]
        rows.append([name, *cells, card.class_notes.get(name, "")])
    print_table(["Class", *columns, "One box is"], rows)
    print()
    versions = [
        (
            v.version,
            "yes" if v.promoted else "",
            v.source,
            f"{v.created_at:%Y-%m-%d %H:%M}",
            _map50(v.metrics),
        )
        for v in model.versions
    ]
    print_table(("Version", "Promoted", "Source", "Made (UTC)", "mAP50"), versions)


@models.command()
def upload(
    name: Name,
    path: Annotated[Path, typer.Argument(exists=True, help="A model's zip or folder, or an ONNX detector.")],
    promote: Annotated[bool, typer.Option("--promote", help="Also promote it.")] = False,
    classes: Annotated[
        str | None, typer.Option(help="For an ONNX file: its class names in order, separated by commas.")
    ] = None,
    image_size: Annotated[
        int | None, typer.Option(help="For an ONNX file that takes any size: the one that it was trained at.")
    ] = None,
    dataset: Annotated[
        Path | None,
        typer.Option(exists=True, help="For an ONNX file: labelled photos to tune its defaults on."),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Add a model as the name's next version."""
    from leafscout_core.model_files import is_onnx

    model = None
    if not (path.is_file() and is_onnx(path, path.name)):
        if not (model := model_at(path)):
            raise InputError(f"{path} holds no model. Name an ONNX file, or what `leafscout train` wrote.")
        if classes or image_size or dataset:
            raise InputError("--classes, --image-size and --dataset are only for an ONNX file.")
    with _opened(data_dir) as services:
        if model:
            version = services.catalog.add(name, model.folder)
        else:
            version = _import(services, name, path, classes, image_size, dataset)
        _name_lost_classes(services, version.reference)
        if promote:
            services.catalog.promote(version)
    then = "and promoted it" if promote else f"Serve it with `leafscout models promote {version.reference}`"
    print(f"Added {version.reference}{' ' if promote else '. '}{then}.")


@models.command()
def download(
    reference: Reference,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Default: NAME-VERSION.zip.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Write a version's zip."""
    from leafscout.registry.files import archive_key

    with _opened(data_dir) as services:
        version = services.registry.resolve(reference)
        out = out or Path(f"{version.name}-{version.version}.zip")
        services.storage.download(archive_key(version.id), out)
    print(f"Wrote {version.reference} to {out}.")


@models.command()
def promote(
    reference: Annotated[str, typer.Argument(metavar="NAME:VERSION")], data_dir: DataDir = None
) -> None:
    """Let a version answer for the bare name. Running servers follow once they have warmed it."""
    name, number = split_reference(reference)
    if number is None:
        raise InputError(f"Say which version to promote, such as {name}:2.")
    with _opened(data_dir) as services:
        _name_lost_classes(services, reference)
        services.catalog.promote(services.registry.resolve(reference))
    print(f"'{name}' is now {reference}.")


@models.command()
def rollback(name: Name, data_dir: DataDir = None) -> None:
    """Promote the version that was promoted before."""
    with _opened(data_dir) as services:
        version = services.catalog.roll_back(name)
    print(f"'{name}' is now {version.reference}.")


@models.command()
def demote(name: Name, data_dir: DataDir = None) -> None:
    """Leave the name with no promoted version."""
    with _opened(data_dir) as services:
        services.catalog.demote(name)
    print(f"'{name}' has no promoted version now.")


@models.command()
def delete(
    reference: Annotated[str, typer.Argument(metavar="NAME:VERSION")], data_dir: DataDir = None
) -> None:
    """Delete a version that is neither promoted nor in use by a job."""
    with _opened(data_dir) as services:
        version = services.catalog.delete(reference)
    print(f"Deleted {version.reference}.")


def export(
    model: Model,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Default: the model's name.onnx.")] = None,
    weights: Annotated[
        Literal["float32", "float16", "int8"],
        typer.Option(help="How weights are stored. float16 halves the files, and int8 quarters them."),
    ] = "float32",
    data_dir: DataDir = None,
) -> None:
    """Write each part of a model as ONNX, for phones and edge devices, and a program that runs them."""
    found = find_model(model, data_dir)
    out = out or Path(f"{found.name}.onnx")
    if out.exists() and Path(model).exists() and out.samefile(model):
        raise InputError(f"That would overwrite {model}. Name another file with --out.")
    out.parent.mkdir(parents=True, exist_ok=True)

    from leafscout_core.export.onnx import REFERENCE_PROGRAM, export_parts

    for path in export_parts(found.folder, out, weights):
        say(f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB).")
    program = out.with_name("leafscout_detect.py")
    if not program.exists():
        shutil.copyfile(REFERENCE_PROGRAM, program)
    elif program.read_bytes() != REFERENCE_PROGRAM.read_bytes():
        note(f"{program} differs from this release's, and was kept. Delete it to get a new one.")
    say(f"Try it with `python {program} {out} PHOTO`.")
