"""Who may reach the server, judged from a request's headers before any of its body is read."""

import hmac
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import regex as re
from fastapi import HTTPException
from starlette.datastructures import Headers

from redliner.service.database import database_url
from redliner.service.running import Service
from redliner.service.tokens import LOCAL_USER, digest, new_secret
from redliner.settings import Settings

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def is_team(settings: Settings) -> bool:
    """Whether anyone but the person at this machine might reach the server or its store."""
    on_sqlite = database_url(settings).drivername == "sqlite"
    return bool(settings.public_url) or settings.host not in _LOOPBACK or not on_sqlite


@dataclass(frozen=True)
class Access:
    service: Service
    _session: str = field(default_factory=new_secret, repr=False)

    def check_host(self, headers: Headers) -> None:
        """A page can point its own name at this machine, but cannot hide that name."""
        known = {*_LOOPBACK, urlsplit(self.service.settings.address).hostname}
        if re.sub(r":\d+$", "", headers.get("host", "")).strip("[]").lower() not in known:
            raise HTTPException(
                403, "The server does not answer to this name. Set REDLINE_PUBLIC_URL to use it."
            )

    def check_origin(self, headers: Headers, scheme: str) -> None:
        settings = self.service.settings
        own = [f"{scheme}://{headers['host']}".lower()]
        if settings.public_url:
            own.append(settings.address)
        site = headers.get("sec-fetch-site", "none")
        if headers.get("origin", own[0]) not in own or site not in ("same-origin", "none"):
            raise HTTPException(403, "Other web pages may not use Redliner.")

    def session(self, headers: Headers) -> str:
        """A token for our own page on a single user's machine. It ends with this process."""
        proxied = any(name.startswith(_PROXY_HEADERS) for name in headers)
        if is_team(self.service.settings) or proxied or "origin" not in headers:
            raise HTTPException(403, "This server needs a token. Ask whoever runs it for one.")
        return self._session

    def user(self, headers: Headers) -> str:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if hmac.compare_digest(digest(token := token.strip()), digest(self._session)):
                return LOCAL_USER
            if user := self.service.tokens.user(token):
                return user
        raise HTTPException(
            401,
            "This needs a valid token, sent as “Authorization: Bearer TOKEN”.",
            headers={"WWW-Authenticate": "Bearer"},
        )
