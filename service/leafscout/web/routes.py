"""The web page and the API's documentation. Only the operator's map tiles come from another host."""

from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from leafscout.http.deps import KeysDep, SettingsDep, SurveyKey

FOLDER = Path(__file__).parent
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "img-src 'self' data:"
)

router = APIRouter()


class MapTiles(BaseModel):
    url: str | None = Field(
        description="Null unless the operator has set one.",
        examples=["https://tiles.example.org/{z}/{x}/{y}.png"],
    )
    attribution: str = Field(examples=["© OpenStreetMap contributors"])


class _Revalidated(StaticFiles):
    """After an upgrade, a browser must not mix old modules with new ones."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def static_files() -> ASGIApp:
    return GZipMiddleware(_Revalidated(directory=FOLDER / "static"), compresslevel=4)


def _page(html: str, policy: str = POLICY) -> HTMLResponse:
    return HTMLResponse(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


@router.get("/", include_in_schema=False)
def show_page(settings: SettingsDep, keys: KeysDep) -> HTMLResponse:
    template = Template((FOLDER / "index.html").read_text("utf-8"))
    html = template.substitute(key_required=str(keys.required).lower())
    if not settings.map_tiles_url:
        return _page(html)
    tiles = urlsplit(settings.map_tiles_url)
    return _page(html, f"{POLICY} {tiles.scheme}://{tiles.netloc.replace('{s}', '*')}")


@router.get("/docs", include_in_schema=False)
def show_docs() -> HTMLResponse:
    return _page((FOLDER / "docs.html").read_text("utf-8"))


@router.get("/v1/map-tiles", tags=["Surveys"])
async def get_map_tiles(_: SurveyKey, settings: SettingsDep) -> MapTiles:
    """The background for a survey's map. It needs a key, because a tile URL often holds a token."""
    return MapTiles(url=settings.map_tiles_url, attribution=settings.map_attribution)
