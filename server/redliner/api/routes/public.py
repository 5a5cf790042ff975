"""What needs no token."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from redliner.api.access import Access
from redliner.api.manifest import manifest
from redliner.api.schemas import Health, SessionToken
from redliner.api.transfers import hand_over

router = APIRouter(tags=["public"])

_PANE = Path(__file__).parents[2] / "pane"
# Nobody should run last release's scripts. Word may ignore an icon that has this header.
_CHECK_FIRST = {"Cache-Control": "no-cache"}


class PaneFiles(StaticFiles):
    def __init__(self) -> None:
        # The Windows registry often gives scripts a type that browsers refuse for a module.
        mimetypes.add_type("text/javascript", ".js")
        super().__init__(directory=_PANE)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if not path.endswith(".png"):
            response.headers.update(_CHECK_FIRST)
        return response


def _access(request: Request) -> Access:
    access: Access = request.app.state.access
    return access


@router.get("/", response_class=FileResponse, responses={200: {"content": {"text/html": {}}}})
async def pane() -> Response:
    """The task pane, which also works as a plain page."""
    return FileResponse(_PANE / "index.html", headers=_CHECK_FIRST)


@router.get("/manifest.xml", response_class=Response)
def add_in_manifest(request: Request) -> Response:
    """The manifest that installs this server's add-in in Word."""
    address = _access(request).service.settings.address
    return Response(manifest(address), media_type="application/xml")


@router.get("/healthz")
def health(request: Request) -> Health:
    """200 while the database answers, else 503."""
    with _access(request).service.reviews.database.connect() as connection:
        connection.exec_driver_sql("SELECT 1")
    return Health()


@router.post("/api/session")
async def start_session(request: Request) -> SessionToken:
    """A token for the pane on a single user's machine. Anywhere else, 403."""
    return SessionToken(token=_access(request).session(request.headers))


@router.get("/downloads/{secret}", response_class=Response)
def follow_link(secret: str, request: Request) -> Response:
    """The file behind a link."""
    service = _access(request).service
    return hand_over(service, service.links.get(secret))
