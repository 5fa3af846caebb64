"""Models, their versions, and the pins of jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "models",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("last_version", sa.Integer, nullable=False),
        sa.Column("promoted_version", sa.Integer),
        sa.Column("earlier_promotions", sa.JSON, nullable=False),
        sa.Column("chosen_by_user", sa.Boolean, nullable=False),
        sa.Column("seen_starters", sa.JSON, nullable=False),
    )
    op.create_table(
        "model_versions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, sa.ForeignKey("models.name"), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("manifest", sa.JSON, nullable=False),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("job_id", sa.String),
        sa.Column("size_bytes", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.UniqueConstraint("name", "version"),
        sa.UniqueConstraint("job_id"),
    )
    op.create_table(
        "model_pins",
        sa.Column("job_id", sa.String, sa.ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "version_id", sa.String, sa.ForeignKey("model_versions.id", ondelete="CASCADE"), primary_key=True
        ),
    )
    op.create_index("ix_model_pins_version_id", "model_pins", ["version_id"])
