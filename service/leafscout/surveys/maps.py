"""Where a survey's photos were taken."""

from sqlalchemy import ColumnElement, and_, case, func, or_, select

from leafscout.infra.database import Database
from leafscout.jobs.tables import Job
from leafscout.surveys import store
from leafscout.surveys.schemas import Bounds, MapPoint, SurveyMap
from leafscout.surveys.tables import PhotoRow, PlotRow
from leafscout_core.surveys.plots import BY_URGENCY

MAP_CELLS = 30  # along each side of the map


def map_points(db: Database, job: Job, bbox: Bounds | None) -> SurveyMap:
    """Photos are merged on a grid over their extent, so the answer is small however many there are."""
    latitude, longitude = PhotoRow.latitude, PhotoRow.longitude
    located = [PhotoRow.survey_id == job.id, latitude.is_not(None)]
    shown = [*located, *([inside(bbox)] if bbox else ())]
    extent = func.min(longitude), func.min(latitude), func.max(longitude), func.max(latitude)
    with db.read() as session:
        placed = session.scalar(select(func.count(PhotoRow.plot.distinct())).where(*located)) or 0
        unplaced = max(store.totals_of(job).plots - placed, 0)
        west, south, east, north = session.execute(select(*extent).where(*shown)).one()
        if west is None or south is None or east is None or north is None:
            return SurveyMap(photos=0, bounds=None, points=[], plots_without_location=unplaced)
        cell = max(east - west, north - south, 1e-6) / MAP_CELLS
        first_plot = func.min(PhotoRow.plot)
        query = (
            select(
                *extent,
                func.coalesce(func.min(PlotRow.urgency), BY_URGENCY.index("no_data")).label("urgency"),
                func.avg(latitude).label("latitude"),
                func.avg(longitude).label("longitude"),
                func.count().label("photos"),
                func.count().filter(PhotoRow.status == "failed").label("failed"),
                func.count().filter(PhotoRow.found > 0).label("affected"),
                func.min(PhotoRow.number).label("photo_id"),
                case((first_plot == func.max(PhotoRow.plot), first_plot)).label("plot"),
            )
            .outerjoin_from(
                PhotoRow, PlotRow, and_(PlotRow.survey_id == job.id, PlotRow.name == PhotoRow.plot)
            )
            .where(*shown)
            .group_by(func.floor((latitude - south) / cell), func.floor((longitude - west) / cell))
        )
        points = [
            MapPoint(
                **row._asdict(),
                bounds=(row[0], row[1], row[2], row[3]),
                status=BY_URGENCY[row.urgency],
                exceeded=BY_URGENCY[row.urgency] == "exceeded",
            )
            for row in session.execute(query)
        ]
    return SurveyMap(
        photos=sum(point.photos for point in points),
        bounds=(west, south, east, north),
        points=points,
        plots_without_location=unplaced,
    )


def inside(bbox: Bounds) -> ColumnElement[bool]:
    west, south, east, north = bbox
    longitude = PhotoRow.longitude
    # A box that crosses the date line has its west side east of its east side.
    across = longitude.between(west, east) if west <= east else or_(longitude >= west, longitude <= east)
    return and_(PhotoRow.latitude.between(south, north), across)
