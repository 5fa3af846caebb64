"""Photos' species and reviews, plots' dates, reruns and teachings.

Stored plots get no date here, which is how `surveys.counting` knows to sum them again by today's rules.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("survey_photos", sa.Column("species", sa.JSON()))
    op.add_column("survey_photos", sa.Column("review", sa.JSON()))
    op.add_column("survey_photos", sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("survey_plots", sa.Column("visited_at", sa.String()))
    op.create_index("ix_survey_plots_visited_at", "survey_plots", ["visited_at"])
    op.create_table(
        "survey_runs",
        sa.Column("survey_id", sa.String(), sa.ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
    )
    op.create_index("ix_survey_runs_origin", "survey_runs", ["origin"])
    op.create_table(
        "teachings",
        sa.Column("training_id", sa.String(), primary_key=True),
        sa.Column("classes_by_origin", sa.JSON(), nullable=False),
    )
