"""What routes depend on: the service, and the user whom the gate let in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Security
from fastapi.security import HTTPBearer

from redliner.service.finished import FinishedReview
from redliner.service.running import Service
from redliner.service.tokens import LOCAL_USER
from redliner.settings import DEFAULT_AUTHOR


@dataclass(frozen=True)
class SignedIn:
    name: str
    service: Service

    @property
    def author(self) -> str:
        """The name on this user's changes, unless a review gives another."""
        if self.name == LOCAL_USER:
            return self.service.settings.author or DEFAULT_AUTHOR
        return self.name

    def finished(self, review_id: str) -> FinishedReview:
        return FinishedReview.load(self.service.reviews, self.name, review_id)


async def _signed_in(
    request: Request, _: Annotated[object, Security(HTTPBearer(auto_error=False))]
) -> SignedIn:
    """The gate has checked the token. It is named here for the OpenAPI document."""
    return SignedIn(request.user, request.app.state.access.service)


Caller = Annotated[SignedIn, Depends(_signed_in)]
