"""Reads the registry for people: the API and the command line show the same."""

from collections import defaultdict
from collections.abc import Callable

from sqlalchemy import func, select
from sqlalchemy.orm import Session, aliased

from leafscout.infra.paging import Page, Paging, paginate
from leafscout.registry.operations import why_unresolved
from leafscout.registry.schemas import ModelDetail, ModelSummary, RunsOn, VersionSummary
from leafscout.registry.tables import ModelRow, VersionRow
from leafscout.registry.versions import ModelVersion, split_reference
from leafscout_core.model.manifest import Manifest, PartName


def page_of_models(session: Session, paging: Paging) -> Page[ModelSummary]:
    sibling = aliased(VersionRow)
    latest = select(func.max(sibling.version)).where(sibling.name == ModelRow.name).scalar_subquery()
    shown = VersionRow.version == func.coalesce(ModelRow.promoted_version, latest)
    query = select(VersionRow).join(ModelRow).where(shown).order_by(VersionRow.name)

    numbers = defaultdict(list)
    promoted = {}
    every_version = select(ModelRow.name, ModelRow.promoted_version, VersionRow.version).join(VersionRow)
    for name, promoted_version, number in session.execute(every_version):
        numbers[name].append(number)
        promoted[name] = promoted_version

    def summarise(row: VersionRow) -> ModelSummary:
        manifest = row.frozen().manifest
        versions = sorted({row.version, *numbers[row.name]}, reverse=True)
        return ModelSummary(
            name=row.name,
            promoted_version=promoted.get(row.name),
            latest_version=versions[0],
            versions=versions,
            architecture=manifest.architecture,
            parts=list(manifest.parts),
            classes=list(manifest.classes),
            species=_species(manifest),
            summary=manifest.card.summary,
            metrics=list(manifest.metrics),
        )

    return paginate(session, query, paging, summarise)


def describe_model(
    session: Session, reference: str, runs_on: Callable[[ModelVersion], dict[PartName, RunsOn]] = lambda _: {}
) -> ModelDetail:
    """A bare name with nothing promoted shows its latest version."""
    name, number = split_reference(reference)
    model = session.get(ModelRow, name)
    promoted = model.promoted_version if model else None
    rows = session.scalars(select(VersionRow).filter_by(name=name).order_by(VersionRow.version.desc()))
    versions = {row.version: row.frozen() for row in rows}
    shown = versions.get(number or promoted or max(versions, default=0))
    if model is None or shown is None:
        raise why_unresolved(session, name, number)
    return ModelDetail(
        **dict(_summarise_version(shown, promoted)),
        name=name,
        promoted_version=promoted,
        image_size=shown.manifest.image_size,
        tiled=bool(shown.manifest.detector and shown.manifest.detector.tiled),
        confidence=shown.manifest.confidence,
        species=_species(shown.manifest),
        part_classes={name: list(part.classes) for name, part in shown.manifest.parts.items()},
        previous_version=next(reversed(model.earlier_promotions), None),
        lost_classes=shown.manifest.lacks(versions[promoted].manifest.classes)
        if promoted in versions
        else [],
        runs_on=runs_on(shown),
        card=shown.manifest.card,
        versions=[_summarise_version(version, promoted) for version in versions.values()],
    )


def _summarise_version(version: ModelVersion, promoted: int | None) -> VersionSummary:
    return VersionSummary(
        version=version.version,
        promoted=version.version == promoted,
        architecture=version.manifest.architecture,
        parts=list(version.manifest.parts),
        classes=list(version.manifest.classes),
        metrics=list(version.manifest.metrics),
        source=version.source,
        job_id=version.job_id,
        size_bytes=version.size_bytes,
        created_at=version.created_at,
    )


def _species(manifest: Manifest) -> list[str]:
    return list(manifest.identifier.classes) if manifest.identifier else []
