"""When a survey ends, its webhook and its site's addresses are told. Each that accepts is not told again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from leafscout.infra.paging import Paging
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.jobs.webhooks import send_webhook
from leafscout.settings import Settings
from leafscout.surveys.alert_addresses import address_id, send
from leafscout.surveys.alert_text import survey_alert
from leafscout.surveys.queries import page_plots, survey_view
from leafscout.surveys.siting import site_of
from leafscout.surveys.store import spec_of, totals_of
from leafscout_core.errors import LeafscoutError
from leafscout_core.surveys.report.lines import excess
from leafscout_core.surveys.results import Plot

WEBHOOK_PLOTS = 100
_WEBHOOK_FIELDS = {"plot", "status", "exceeded", "means", "leading_class"}
_DELIVERED = "delivered"  # in the job's `result`

Deliveries = dict[str, Callable[[], None]]


@dataclass(frozen=True)
class Announcer:
    jobs: Jobs
    settings: Settings

    def announce_end(self, job: Job) -> None:
        """Raises unless every receiver accepts, and is then called again later."""
        # Receivers drop a repeated id, so each ending of a resumed survey has its own.
        resumes = totals_of(job).resumes
        ending = f"survey_{job.id}{f'_{resumes}' if resumes else ''}"
        failures = []
        for key, deliver in (self._webhook(job, ending) | self._alerts(job, ending)).items():
            if key in job.result.get(_DELIVERED, ()):
                continue
            try:
                deliver()
            except LeafscoutError as error:  # one that is down must not hold up the others
                failures.append(str(error))
            else:
                self._record(job.id, key)
        if failures:
            raise LeafscoutError(" ".join(failures))

    def _webhook(self, job: Job, ending: str) -> Deliveries:
        url = spec_of(job).webhook_url
        if url is None:
            return {}
        plots = [plot.model_dump(include=_WEBHOOK_FIELDS) for plot in self._most_urgent(job, WEBHOOK_PLOTS)]
        content = {"data": survey_view(job).model_dump(mode="json"), "plots": plots}
        return {ending: partial(send_webhook, self.settings, url, job, ending, content)}

    def _alerts(self, job: Job, ending: str) -> Deliveries:
        with self.jobs.db.read() as session:
            site = site_of(session, job)
        if site is None or not site.alert_addresses:
            return {}
        survey, reading = survey_view(job), spec_of(job).reading
        if not (job.status == "failed" or (job.status == "succeeded" and survey.plots_exceeded)):
            return {}
        exceeded = [plot for plot in self._most_urgent(job, survey.plots_exceeded or 1) if plot.exceeded]
        exceeded.sort(key=lambda plot: excess(plot, reading), reverse=True)
        message = survey_alert(site.name, survey, exceeded, self.settings.public_url)
        return {
            f"{ending} {address_id(site.id, address)}": partial(send, address, message)
            for address in site.alert_addresses
        }

    def _most_urgent(self, job: Job, count: int) -> list[Plot]:
        return page_plots(self.jobs.db, job, spec_of(job).reading, Paging(limit=count, offset=0)).items

    def _record(self, job_id: str, key: str) -> None:
        """Not under the lease: a message that went out is a fact, even for a worker that has lost it."""
        with self.jobs.locked(job_id) as (_, job):
            if job:
                job.result = job.result | {_DELIVERED: [*job.result.get(_DELIVERED, ()), key]}
