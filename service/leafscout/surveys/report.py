"""What the service knows of a survey that its report needs."""

from leafscout.infra.database import Database
from leafscout.jobs.tables import Job
from leafscout.surveys import store
from leafscout.surveys.history import plots_left_out, previous_visits
from leafscout.surveys.siting import site_of
from leafscout_core.surveys.report.heading import Heading, LastVisit


def heading_of(db: Database, job: Job) -> Heading:
    def last_visits() -> dict[str, LastVisit]:
        with db.read() as session:
            visits = previous_visits(session, job)
        return {
            name: LastVisit(visit, visit.surveyed_on, f"{visit.model.name}:{visit.model.version}")
            for name, visit in visits.items()
        }

    def left_out() -> list[str]:
        with db.read() as session:
            return plots_left_out(session, job)

    spec = store.spec_of(job)
    with db.read() as session:
        site = site_of(session, job)
    return Heading(
        name=spec.name,
        model=spec.reference,
        made_on=(spec.first_made_at or job.created_at).date(),
        site=site.name if site else None,
        surveyed_on=spec.surveyed_on,
        last_visits=last_visits,
        left_out=left_out,
    )
