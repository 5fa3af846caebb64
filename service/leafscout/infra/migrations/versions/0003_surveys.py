"""Surveys' photos, plots and uploaded parts."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _survey_id() -> sa.Column[str]:
    return sa.Column("survey_id", sa.String(), sa.ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "survey_photos",
        _survey_id(),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("file", sa.String(), nullable=False),
        sa.Column("plot", sa.String(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("error", sa.String()),
        sa.Column("width", sa.Integer()),
        sa.Column("height", sa.Integer()),
        sa.Column("taken_at", sa.String()),
        sa.Column("latitude", sa.Double()),
        sa.Column("longitude", sa.Double()),
        sa.Column("found", sa.Integer(), nullable=False),
        sa.Column("truncated", sa.Boolean(), nullable=False),
        sa.Column("extra", sa.JSON(), nullable=False),
        sa.Column("packed", sa.LargeBinary()),
    )
    for column in ("plot", "found", "status"):
        op.create_index(f"ix_survey_photos_{column}", "survey_photos", ["survey_id", column, "number"])
    op.create_table(
        "survey_plots",
        _survey_id(),
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("urgency", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
    )
    op.create_index("ix_survey_plots_urgency", "survey_plots", ["survey_id", "urgency", "position"])
    op.create_index("ix_survey_plots_name", "survey_plots", ["name"])
    op.create_table(
        "survey_parts",
        _survey_id(),
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("fingerprint", sa.String(), nullable=False),
    )
