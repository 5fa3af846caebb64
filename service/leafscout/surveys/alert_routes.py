"""The addresses that a site's alerts go to."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, ConfigDict, Field

from leafscout.http.deps import AdminKey, DatabaseDep
from leafscout.infra.errors import Conflict, NotFound, Unavailable
from leafscout.infra.text import Text
from leafscout.surveys.alert_addresses import Message, NotDelivered, address_id, check_address, describe, send
from leafscout.surveys.siting import find_site
from leafscout.surveys.tables import SiteRow
from leafscout_core.text import printable

MAX_ADDRESSES = 20

Id = Annotated[str, Path(examples=["9b1de07c44a2f3c8"])]
router = APIRouter(prefix="/v1/sites/{id}/alerts", tags=["sites"])


class NewAlertAddress(BaseModel):
    model_config = ConfigDict(extra="forbid")

    address: Text = Field(
        max_length=2000,
        description="An Apprise URL with one recipient.",
        examples=["mailtos://USER:PASSWORD@smtp.example.com?from=farm@example.com&to=grower@example.com"],
    )


class AlertAddress(BaseModel):
    id: str
    service: str = Field(examples=["E-Mail"])
    address: str = Field(description="With its password or token hidden.")


class AlertAddresses(BaseModel):
    items: list[AlertAddress]


@router.get("")
def list_alert_addresses(principal: AdminKey, db: DatabaseDep, id: Id) -> AlertAddresses:
    """Who is told when one of the site's surveys finds a plot that needs action, or fails."""
    with db.read() as session:
        site = find_site(session, principal, id)
    return AlertAddresses(items=[_view(site, address) for address in site.alert_addresses])


@router.post("", status_code=201)
def add_alert_address(principal: AdminKey, db: DatabaseDep, id: Id, request: NewAlertAddress) -> AlertAddress:
    """Adding the same address again changes nothing."""
    address = request.address.strip()
    check_address(address)
    with db.write() as session:
        site = find_site(session, principal, id, lock=True)
        addresses = list(dict.fromkeys([*site.alert_addresses, address]))
        if len(addresses) > MAX_ADDRESSES:
            raise Conflict(f"A site has at most {MAX_ADDRESSES} alert addresses. Delete one first.")
        site.alert_addresses = addresses
    return _view(site, address)


@router.delete("/{alert_id}", status_code=204)
def delete_alert_address(principal: AdminKey, db: DatabaseDep, id: Id, alert_id: Id) -> None:
    """It gets no further alert, nor the retries of an earlier one."""
    with db.write() as session:
        site = find_site(session, principal, id, lock=True)
        unwanted = _find(site, alert_id)
        site.alert_addresses = [address for address in site.alert_addresses if address != unwanted]


@router.post("/{alert_id}/test", status_code=204)
def send_test_alert(principal: AdminKey, db: DatabaseDep, id: Id, alert_id: Id) -> None:
    """Sends a short message now. If it is not delivered, the answer is 503 and says why."""
    with db.read() as session:
        site = find_site(session, principal, id)
    name = printable(site.name)
    try:
        send(_find(site, alert_id), Message(f"{name}: a test alert", f"Alerts for {name} will come here."))
    except NotDelivered as error:
        raise Unavailable(str(error)) from None


def _find(site: SiteRow, alert_id: str) -> str:
    for address in site.alert_addresses:
        if address_id(site.id, address) == alert_id:
            return address
    raise NotFound(f"No alert address has the id '{alert_id}'. GET /v1/sites/{site.id}/alerts lists them.")


def _view(site: SiteRow, address: str) -> AlertAddress:
    service, shown = describe(address)
    return AlertAddress(id=address_id(site.id, address), service=service, address=shown)
