"""Reading request bodies: one photo into memory, anything larger to disk as it arrives."""

import hashlib
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import anyio
from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool

from leafscout.http.deps import ScratchDep, SettingsDep
from leafscout.http.limits import allow_body, too_large
from leafscout.http.multipart import MultipartReader, Part
from leafscout.settings import MIB
from leafscout_core.errors import InputError, LimitExceeded

ModelT = TypeVar("ModelT", bound=BaseModel)

ENVELOPE_BYTES = 64 * 1024
MAX_FIELD_BYTES = 64 * 1024
MAX_FIELDS = 100


async def read_body(request: Request, limit_bytes: int) -> bytes:
    allow_body(request, limit_bytes)
    return b"".join([chunk async for chunk in request.stream() if chunk])


class _Pieces(list[memoryview]):
    write = list.append

    def close(self) -> None:
        pass


async def read_file_field(request: Request, field: str, limit_bytes: int) -> bytes:
    """The content of the one multipart field called `field`."""
    allow_body(request, limit_bytes, ENVELOPE_BYTES)
    parts: list[tuple[str, _Pieces]] = []

    def open_part(name: str, _file_name: str | None) -> Part:
        if len(parts) == MAX_FIELDS:
            raise LimitExceeded(f"The form has more than {MAX_FIELDS} fields. Send only '{field}'.")
        parts.append((name, _Pieces()))
        return parts[-1][1]

    reader = MultipartReader(request.headers.get("content-type", ""), open_part)
    try:
        async for chunk in request.stream():
            reader.feed(chunk)
        reader.finish()
        return _only_field(parts, field, limit_bytes)
    finally:
        # The parser's reference cycle would keep a refused upload in memory until the next collection.
        for _, pieces in parts:
            pieces.clear()


def _only_field(parts: list[tuple[str, _Pieces]], field: str, limit_bytes: int) -> bytes:
    names = [name for name, _ in parts]
    if field not in names:
        raise InputError(f"The form has no field '{field}'. Send the file as `-F {field}=@FILE` does.")
    if len(names) > 1:
        # Ignoring an option, or a second photo, would give an answer to another question.
        names.remove(field)
        raise InputError(
            f"The form must hold only one '{field}', but also has '{names[0]}'. Options go in the URL."
        )
    content = b"".join(parts[0][1])
    if len(content) > limit_bytes:
        raise LimitExceeded(too_large(f"'{field}'", limit_bytes))
    return content


@dataclass(slots=True)
class Upload:
    """A received file. `name` is the client's, folders included: text to show, never a path to open."""

    name: str
    path: Path
    size: int = 0


class Form:
    """A multipart form whose files lie in a scratch folder."""

    def __init__(self, folder: Path, max_files: int) -> None:
        self.folder = folder
        self._max_files = max_files
        self._file_count = 0
        self._files: defaultdict[str, list[Upload]] = defaultdict(list)
        self._fields: list[tuple[str, bytearray]] = []
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> str:
        """Equal for two requests with the same fields and files."""
        return self._hash.hexdigest()

    @property
    def file_fields(self) -> list[str]:
        return list(self._files)

    def files(self, field: str) -> list[Upload]:
        if any(name == field and value for name, value in self._fields):
            raise InputError(f"'{field}' must be a file with a name, as `-F {field}=@FILE` sends it.")
        # A browser sends a nameless, empty file for an input that was left blank.
        return [upload for upload in self._files.get(field, []) if upload.name or upload.size]

    def optional_file(self, field: str) -> Upload | None:
        files = self.files(field)
        if len(files) > 1:
            raise InputError(f"The form has {len(files)} files in '{field}'. Send one.")
        return files[0] if files else None

    def file(self, field: str) -> Upload:
        upload = self.optional_file(field)
        if upload is None:
            raise InputError(f"The form has no file '{field}'. Send it as `-F {field}=@FILE` does.")
        return upload

    def parse(self, model: type[ModelT]) -> ModelT:
        """The text fields, validated. A blank field counts as absent, and a repeated one is a list."""
        values = defaultdict(list)
        for name, value in self._fields:
            if value:
                values[name].append(value.decode(errors="replace"))
        try:
            return model.model_validate({name: v[0] if len(v) == 1 else v for name, v in values.items()})
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from error

    def open_part(self, field: str, file_name: str | None) -> Part:
        self._hash.update(repr((field, file_name)).encode())
        if file_name is None:
            if len(self._fields) == MAX_FIELDS:
                raise LimitExceeded(f"The form has more than {MAX_FIELDS} text fields.")
            self._fields.append((field, bytearray()))
            return _FieldPart(*self._fields[-1], self._hash)
        if self._file_count == self._max_files:
            raise LimitExceeded(
                f"The request has more than {self._max_files:,} files. Send a zip, or several requests."
            )
        self._file_count += 1
        upload = Upload(file_name, self.folder / str(self._file_count))
        self._files[field].append(upload)
        return _FilePart(upload, self._hash)


class _FieldPart:
    def __init__(self, name: str, value: bytearray, digest: "hashlib._Hash") -> None:
        self._name, self._value, self._digest = name, value, digest

    def write(self, data: memoryview) -> None:
        if len(self._value) + len(data) > MAX_FIELD_BYTES:
            raise LimitExceeded(
                f"The text field '{self._name}' is longer than {MAX_FIELD_BYTES:,} bytes. "
                "If it is a file, send it with a file name."
            )
        self._value += data
        self._digest.update(data)

    def close(self) -> None:
        pass


class _FilePart:
    def __init__(self, upload: Upload, digest: "hashlib._Hash") -> None:
        self._upload, self._digest = upload, digest
        self._file = upload.path.open("wb")

    def write(self, data: memoryview) -> None:
        self._upload.size += self._file.write(data)
        self._digest.update(data)

    def close(self) -> None:
        self._file.close()


async def _receive_form(request: Request, settings: SettingsDep, scratch: ScratchDep) -> AsyncIterator[Form]:
    allow_body(request, settings.max_upload_bytes)
    cleanup = ExitStack()
    try:
        form = Form(cleanup.enter_context(scratch.folder()), settings.max_upload_files)
        reader = MultipartReader(request.headers.get("content-type", ""), form.open_part)
        cleanup.callback(reader.close)

        def store(data: bytes) -> None:
            scratch.require_room(len(data))
            reader.feed(data)

        if (declared := int(request.headers.get("content-length", 0))) <= settings.max_upload_bytes:
            scratch.require_room(declared)
        pending = bytearray()
        async for chunk in request.stream():
            pending += chunk
            if len(pending) >= MIB:
                await run_in_threadpool(store, bytes(pending))
                pending.clear()
        await run_in_threadpool(store, bytes(pending))
        reader.finish()
        yield form
    finally:
        with anyio.CancelScope(shield=True):
            await run_in_threadpool(cleanup.close)


async def _receive_optional_form(
    request: Request, settings: SettingsDep, scratch: ScratchDep
) -> AsyncIterator[Form | None]:
    if not request.headers.get("content-type", "").lower().startswith("multipart/"):
        yield None
        return
    async with asynccontextmanager(_receive_form)(request, settings, scratch) as form:
        yield form


FormDep = Annotated[Form, Depends(_receive_form)]
OptionalFormDep = Annotated[Form | None, Depends(_receive_optional_form)]


def multipart_body(
    fields: type[BaseModel] | None = None,
    *,
    files: Mapping[str, Literal["required", "optional", "repeated"]],
) -> dict[str, Any]:
    """`openapi_extra` for a route that takes a `FormDep`, which FastAPI cannot see into."""
    schema: dict[str, Any] = fields.model_json_schema() if fields else {"type": "object"}
    binary = {"type": "string", "format": "binary"}
    for name, count in files.items():
        repeated = {"type": "array", "items": binary}
        schema.setdefault("properties", {})[name] = repeated if count == "repeated" else binary
        if count == "required":
            schema.setdefault("required", []).append(name)
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}}
