"""Lists, a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

T = TypeVar("T")


@dataclass(frozen=True)
class Paging:
    limit: int = 100
    offset: int = 0


class Page(BaseModel, Generic[T]):
    items: list[T]
    total: int = Field(description="Items on all pages together.")
    limit: int
    offset: int


def paginate(session: Session, query: Select[Any], paging: Paging, view: Callable[[Any], T]) -> Page[T]:
    """One page of an ordered query for a single entity."""
    total = session.scalar(select(func.count()).select_from(query.order_by(None).subquery())) or 0
    rows = session.scalars(query.limit(paging.limit).offset(paging.offset)).all()
    return Page(items=[view(row) for row in rows], total=total, limit=paging.limit, offset=paging.offset)
