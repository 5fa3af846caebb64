"""The registry: which versions exist, and which of them each name stands for."""

from collections.abc import Collection
from pathlib import Path

from sqlalchemy import Select, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from leafscout.infra.database import Database
from leafscout.infra.errors import Conflict, NotFound
from leafscout.jobs.tables import ENDED, Job
from leafscout.registry.files import StagedModel, VersionFiles
from leafscout.registry.tables import ModelRow, PinRow, VersionRow
from leafscout.registry.versions import ModelVersion, Source, check_name, split_reference
from leafscout_core.model.files import file_sha256, verify_model
from leafscout_core.model.manifest import MANIFEST_FILE
from leafscout_core.starters import STARTERS, starter_folder

MAX_LISTED_NAMES = 20


class Registry:
    def __init__(self, db: Database, files: VersionFiles) -> None:
        self._db = db
        self.files = files

    def resolve(self, reference: str, session: Session | None = None) -> ModelVersion:
        if session is None:
            with self._db.read() as session:
                return self.resolve(reference, session)
        name, number = split_reference(reference)
        query = _promoted() if number is None else select(VersionRow).where(VersionRow.version == number)
        row = session.scalar(query.where(VersionRow.name == name))
        if row is None:
            raise why_unresolved(session, name, number)
        return row.frozen()

    def promoted(self, name: str) -> ModelVersion | None:
        with self._db.read() as session:
            row = session.scalar(_promoted().where(VersionRow.name == name))
            return row.frozen() if row else None

    def promoted_ids(self) -> dict[str, str]:
        """The id of each name's promoted version, by name."""
        query = _promoted().with_only_columns(VersionRow.name, VersionRow.id).order_by(VersionRow.name)
        with self._db.read() as session:
            return {row.name: row.id for row in session.execute(query)}

    def existing_ids(self, version_ids: Collection[str]) -> set[str]:
        with self._db.read() as session:
            return set(session.scalars(select(VersionRow.id).where(VersionRow.id.in_(version_ids))))

    def folder(self, version: ModelVersion) -> Path:
        """A local, read-only folder with the version's files."""
        return self.files.folder(version)

    def pin(self, session: Session, reference: str, job_id: str) -> ModelVersion:
        """Resolve a reference, and keep that version from being deleted until the job has ended."""
        _lock(session, split_reference(reference)[0], shared=True)
        version = self.resolve(reference, session)
        session.merge(PinRow(job_id=job_id, version_id=version.id))
        return version

    def check_spelling(self, name: str) -> None:
        """Refuse a new name that differs from an existing one only in letter case."""
        alike = select(VersionRow.name).where(func.lower(VersionRow.name) == check_name(name).lower())
        with self._db.read() as session:
            names = set(session.scalars(alike))
        if names and name not in names:
            raise Conflict(f"There is already a model '{min(names)}'. Spell it so, or choose another name.")

    def stage(self, folder: Path) -> StagedModel:
        """Verify and store a model, ahead of the transaction that makes it a version."""
        verify_model(folder)
        return self.files.store(folder)

    def add(self, name: str, folder: Path) -> ModelVersion:
        staged = self.stage(folder)
        with self._db.write() as session:
            return self.add_version(session, name, staged)

    def add_version(
        self, session: Session, name: str, staged: StagedModel, *, job_id: str | None = None
    ) -> ModelVersion:
        """Add an unpromoted version. A job that asks twice gets the same one."""
        model = self._lock_or_create(session, name)
        if job_id and (row := session.scalar(select(VersionRow).where(VersionRow.job_id == job_id))):
            return row.frozen()
        return _append(session, model, staged, "training" if job_id else "upload", job_id)

    def promote(self, version: ModelVersion, *, rolling_back: bool = False) -> None:
        """Make the bare name stand for `version`. The caller has checked that it loads."""
        with self._db.write() as session:
            model = _lock(session, version.name)
            self.resolve(version.reference, session)  # it may have been deleted while it was loading
            _promote(model, version.version, remember_current=not rolling_back)
            model.chosen_by_user = True

    def demote(self, name: str) -> None:
        """Leave the name with no promoted version."""
        with self._db.write() as session:
            model = _lock(session, name)
            _promote(model, None)
            model.chosen_by_user = True

    def previous(self, name: str) -> ModelVersion:
        """The version that a roll-back would promote."""
        with self._db.read() as session:
            model = session.get(ModelRow, check_name(name))
            if model is None:
                raise why_unresolved(session, name, None)
            if not model.earlier_promotions:
                raise Conflict(
                    f"No other version of '{name}' was promoted before. Promote one by its number."
                )
            return self.resolve(f"{name}:{model.earlier_promotions[-1]}", session)

    def delete(self, reference: str) -> ModelVersion:
        name, number = split_reference(reference)
        with self._db.write() as session:
            model = _lock(session, name)
            version = self.resolve(reference, session)
            if version.version == model.promoted_version:
                raise Conflict(
                    f"{version.reference} is promoted. Promote another version, or demote '{name}', first."
                )
            pins = select(Job).join(PinRow).where(PinRow.version_id == version.id, Job.status.not_in(ENDED))
            if job := session.scalar(pins.limit(1)):
                raise Conflict(
                    f"{version.reference} is in use by the {job.kind} {job.id}. Wait for it, or cancel it."
                )
            session.delete(session.get_one(VersionRow, version.id))
            model.earlier_promotions = [earlier for earlier in model.earlier_promotions if earlier != number]
        self.files.delete(version.id)
        return version

    def register_starters(self) -> None:
        """Add each shipped model that this database has not seen. Many processes may do so at once."""
        for name in STARTERS:
            self._register_starter(name, starter_folder(name))

    def _register_starter(self, name: str, folder: Path) -> None:
        checksum = file_sha256(folder / MANIFEST_FILE)  # which holds the other files' checksums
        with self._db.read() as session:
            if checksum in (session.scalar(select(ModelRow.seen_starters).filter_by(name=name)) or ()):
                return
        staged = self.files.store(folder)
        with self._db.write() as session:
            model = self._lock_or_create(session, name)
            if checksum not in model.seen_starters:
                model.seen_starters = [*model.seen_starters, checksum]
                version = _append(session, model, staged, "starter", None)
                if not model.chosen_by_user:
                    _promote(model, version.version)
                return
        self.files.delete(staged.id)

    def drop_deleted_copies(self) -> None:
        """Free this machine's copies of versions that were deleted through another."""
        copies = self.files.local_copies()
        for version_id in copies - self.existing_ids(copies):
            self.files.drop_local_copy(version_id)

    def _lock_or_create(self, session: Session, name: str) -> ModelRow:
        insert = sqlite.insert if self._db.is_sqlite else postgresql.insert
        session.execute(insert(ModelRow).values(name=check_name(name)).on_conflict_do_nothing())
        return _lock(session, name)


def why_unresolved(session: Session, name: str, number: int | None) -> NotFound | Conflict:
    versions = select(VersionRow.version).filter_by(name=name).order_by(VersionRow.version.desc())
    latest = session.scalar(versions.limit(1))
    if latest is None:
        names = select(VersionRow.name).distinct().order_by(VersionRow.name).limit(MAX_LISTED_NAMES)
        return NotFound(f"There is no model '{name}'. Known: {', '.join(session.scalars(names)) or 'none'}.")
    if number is not None:
        return NotFound(f"The model '{name}' has no version {number}. Its latest is {latest}.")
    return Conflict(
        f"No version of '{name}' is promoted. Name one, such as '{name}:{latest}', "
        f"or promote it: `leafscout models promote {name}:{latest}`."
    )


def _promoted() -> Select[VersionRow]:
    return select(VersionRow).join(ModelRow).where(VersionRow.version == ModelRow.promoted_version)


def _lock(session: Session, name: str, *, shared: bool = False) -> ModelRow:
    model = session.get(ModelRow, check_name(name), with_for_update={"read": shared}, populate_existing=True)
    if model is None:
        raise why_unresolved(session, name, None)
    return model


def _append(
    session: Session, model: ModelRow, staged: StagedModel, source: Source, job_id: str | None
) -> ModelVersion:
    model.last_version += 1
    row = VersionRow(
        id=staged.id,
        name=model.name,
        version=model.last_version,
        manifest=staged.manifest.model_dump(mode="json"),
        source=source,
        job_id=job_id,
        size_bytes=staged.size_bytes,
    )
    session.add(row)
    session.flush()
    return row.frozen()


def _promote(model: ModelRow, number: int | None, *, remember_current: bool = True) -> None:
    history = [*model.earlier_promotions, model.promoted_version if remember_current else None]
    model.earlier_promotions = [earlier for earlier in history if earlier and earlier != number]
    model.promoted_version = number
