"""Sites, their plots and their keys."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("api_keys", sa.Column("site_id", sa.String()))
    op.add_column("survey_plots", sa.Column("means", sa.JSON()))
    op.add_column("survey_plots", sa.Column("species", sa.String()))
    op.create_table(
        "sites",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False, unique=True),
        sa.Column("model", sa.String(), nullable=False),
        sa.Column("action_thresholds", sa.JSON(), nullable=False),
        sa.Column("alert_addresses", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "site_plots",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("site_id", sa.String(), sa.ForeignKey("sites.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("latitude", sa.Double()),
        sa.Column("longitude", sa.Double()),
        sa.Column("notes", sa.JSON(), nullable=False),
        sa.UniqueConstraint("site_id", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "site_spellings",
        sa.Column("site_id", sa.String(), primary_key=True),
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column(
            "plot_id", sa.Integer(), sa.ForeignKey("site_plots.id", ondelete="CASCADE"), nullable=False
        ),
    )
    op.create_index("ix_site_spellings_plot_id", "site_spellings", ["plot_id"])
