"""What every request passes through: the access checks, a size limit, safe headers and the log."""

import logging
import time
from dataclasses import dataclass

from fastapi import HTTPException
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from redliner.api.access import Access
from redliner.api.problems import problem_response

log = logging.getLogger(__name__)

MEGABYTE = 1_000_000
_JSON_MEGABYTES = 5
_FORM_FIELDS_BYTES = 100_000

_OFFICE_SCRIPTS = "https://appsforoffice.microsoft.com https://ajax.aspnetcdn.com"
# Every page round the pane must be listed: Word on the web, and whatever has Word inside it.
_MICROSOFT_365 = (
    *("*.officeapps.live.com", "*.sharepoint.com", "onedrive.live.com", "*.office.com"),
    *("*.office365.com", "*.cloud.microsoft", "*.microsoft365.com"),
    "*.microsoftpersonalcontent.com",
    # Teams
    *("teams.microsoft.com", "*.teams.microsoft.com", "teams.live.com"),
    # The US government's clouds
    *("*.office365.us", "*.sharepoint.us", "*.sharepoint-mil.us", "*.dps.mil", "*.apps.mil"),
    "*.teams.microsoft.us",
    # China's
    *("*.partner.officewebapps.cn", "*.sharepoint.cn", "teams.microsoftonline.cn"),
)


def _safe_headers(frame_ancestors: str) -> dict[str, str]:
    framers = ["'self'", *(f"https://{host}" for host in _MICROSOFT_365), *frame_ancestors.split()]
    return {
        "Content-Security-Policy": (
            f"default-src 'self'; script-src 'self' {_OFFICE_SCRIPTS}; "
            "style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
            "connect-src 'self' https://appsforoffice.microsoft.com; "
            f"object-src 'none'; base-uri 'none'; form-action 'self'; "
            f"frame-ancestors {' '.join(framers)}"
        ),
        "X-Content-Type-Options": "nosniff",
        # With "no-referrer", some browsers would send our own page's Origin as "null".
        "Referrer-Policy": "same-origin",
    }


@dataclass(frozen=True)
class Gate:
    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 0
        is_private = scope["path"].startswith(("/api/", "/downloads/"))

        async def send_safely(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                framers = self.access.service.settings.frame_ancestors
                MutableHeaders(scope=message).update(_safe_headers(framers))
                if is_private:
                    MutableHeaders(scope=message)["Cache-Control"] = "no-store"
            await send(message)

        try:
            await self._admit(scope)
            await self.app(scope, self._limited(scope, receive), send_safely)
        except Exception as error:
            if status:
                raise
            await problem_response(error)(scope, receive, send_safely)
        if scope["method"] != "GET" or status >= 400:
            # The route's pattern, since an address may hold a link's secret.
            route = getattr(scope.get("route"), "path", "-")
            elapsed = (time.perf_counter() - began) * 1000
            log.info("%s %s %d %.0f ms", scope["method"], route, status, elapsed)

    async def _admit(self, scope: Scope) -> None:
        path, headers = scope["path"], Headers(scope=scope)
        # A load balancer asks by whatever address it has.
        if path != "/healthz":
            self.access.check_host(headers)
        if path.startswith("/api/"):
            if path != "/api/session":
                scope["user"] = await run_in_threadpool(self.access.user, headers)
            self.access.check_origin(headers, scope["scheme"])

    def _limited(self, scope: Scope, receive: Receive) -> Receive:
        """Refuse a body that says it is too big at once, and any other as it passes the limit."""
        headers = Headers(scope=scope)
        is_upload = headers.get("content-type", "").lower().startswith("multipart/")
        megabytes = self.access.service.settings.max_upload_mb if is_upload else _JSON_MEGABYTES
        room = megabytes * MEGABYTE + _FORM_FIELDS_BYTES
        too_big = HTTPException(413, f"That is larger than this server's limit of {megabytes} MB.")
        if int(headers.get("content-length", 0)) > room:
            raise too_big

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                raise too_big
            return message

        return receive_within_limit
