"""The FastAPI application."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from redliner.api.access import Access
from redliner.api.gate import Gate
from redliner.api.problems import problem_response
from redliner.api.routes import (
    comparisons,
    follow_ups,
    playbooks,
    proofreadings,
    public,
    results,
    reviews,
    teaching,
)
from redliner.api.schemas import ErrorReply
from redliner.service.running import Service


def create_app(service: Service) -> FastAPI:
    app = FastAPI(
        title="Redliner",
        version=version("redliner"),
        responses={"4XX": {"model": ErrorReply}, "503": {"model": ErrorReply}},
        generate_unique_id_function=lambda route: route.name,
        # The interactive pages would load scripts from other sites into our origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Its records hold addresses and error messages, which may hold a link or contract text.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.access = Access(service)
    app.add_middleware(Gate, access=app.state.access)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_exception_handler(HTTPException, _refuse)
    for routes in (
        public,
        reviews,
        results,
        follow_ups,
        comparisons,
        proofreadings,
        playbooks,
        teaching,
    ):
        app.include_router(routes.router)
    app.mount("/pane", public.PaneFiles())
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    return problem_response(error)
