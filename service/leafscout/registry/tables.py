"""Named models, their immutable versions, and the jobs that use them."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base, now
from leafscout.registry.versions import ModelVersion, Source
from leafscout_core.model.manifest import Manifest


class ModelRow(Base):
    """Locked by every change to the model. It outlives its versions, so that no number is used twice."""

    __tablename__ = "models"

    name: Mapped[str] = mapped_column(primary_key=True)
    last_version: Mapped[int] = mapped_column(default=0)
    promoted_version: Mapped[int | None]
    # The versions that were promoted before, latest last: the way back.
    earlier_promotions: Mapped[list[int]] = mapped_column(JSON, default=list)
    # Once a user has chosen what serves, a newer starter does not.
    chosen_by_user: Mapped[bool] = mapped_column(default=False)
    # Checksums of the starters already registered, so that neither a deleted nor an older one comes back.
    seen_starters: Mapped[list[str]] = mapped_column(JSON, default=list)


class VersionRow(Base):
    __tablename__ = "model_versions"
    __table_args__ = (UniqueConstraint("name", "version"), UniqueConstraint("job_id"))

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(ForeignKey("models.name"))
    version: Mapped[int]
    manifest: Mapped[dict[str, Any]]
    source: Mapped[Source] = mapped_column(String)
    # Not a foreign key: a version outlives the run that trained it.
    job_id: Mapped[str | None]
    size_bytes: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)

    def frozen(self) -> ModelVersion:
        return ModelVersion(
            self.id,
            self.name,
            self.version,
            Manifest.model_validate(self.manifest),
            self.source,
            self.job_id,
            self.size_bytes,
            self.created_at,
        )


class PinRow(Base):
    """A version cannot be deleted until each job that pinned it has ended."""

    __tablename__ = "model_pins"

    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True)
    version_id: Mapped[str] = mapped_column(
        ForeignKey("model_versions.id", ondelete="CASCADE"), primary_key=True, index=True
    )
