"""What each teaching learnt from. A review itself is a column of its photo."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base


class TeachingRow(Base):
    __tablename__ = "teachings"

    # No foreign key: the model version outlives the run that trained it.
    training_id: Mapped[str] = mapped_column(primary_key=True)
    # For the origin of each survey whose reviews it used, the classes and species named there.
    classes_by_origin: Mapped[dict[str, Any]]
