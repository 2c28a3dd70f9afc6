"""Files, for a key or a device: upload one whole, read it, delete it."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.files.access import Who, readable_file
from toolbridge.protocol.errors import Refusal, RefusalCode
from toolbridge.protocol.files import FileInfo
from toolbridge.web import file_bodies
from toolbridge.web.answers import error_response
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()

UPLOAD_REFUSALS: tuple[RefusalCode, ...] = ("not_configured", "too_large", "quota_exceeded")
FILE_REFUSALS: tuple[RefusalCode, ...] = ("not_configured", "unknown_file")


class NewFile(Struct):
    name: str | None = None
    user_id: str | None = None


@endpoints.add("POST", "/v1/files", status=201, refuses=UPLOAD_REFUSALS)
async def upload_file(services: Services, request: Request, who: Who, query: NewFile) -> FileInfo:
    """Store the body as a file, of the type in `Content-Type`. A key must give `user_id`."""
    file_bodies.check_unwrapped(request)
    file = await services.files.begin(
        who,
        user_id=query.user_id,
        name=query.name,
        mime_type=request.headers.get("content-type"),
        length=file_bodies.stated_size(request),
    )
    return await services.files.write_whole(file, who, file_bodies.body_of(request))


@endpoints.add("GET", "/v1/files/{id}/info", refuses=FILE_REFUSALS)
async def get_file_info(services: Services, who: Who, id: str) -> FileInfo:
    """A file's name, type, size and digest."""
    return (await readable_file(services.files.store, id, who)).info


@endpoints.add("GET", "/v1/files/{id}", returns=bytes, refuses=FILE_REFUSALS)
async def download_file(services: Services, request: Request, who: Who, id: str) -> Response:
    """A file's bytes, as an attachment. One `Range` is honoured, with 206."""
    file = await readable_file(services.files.store, id, who)
    part = file_bodies.wanted_range(request, file.info)
    if part is not None and not part:
        message = f"The range is outside the file's {file.offset} bytes."
        response = error_response(Refusal("bad_request", message), 416)
        response.headers["content-range"] = f"bytes */{file.offset}"
        return response
    status, headers = 206 if part else 200, file_bodies.headers_for(file.info, part)
    if request.method == "HEAD" or not file.offset:
        return Response(None, status, headers)
    part = part or range(file.offset)
    pieces = services.files.read(file, who, part.start, part.stop)
    return file_bodies.BytesResponse(await anext(pieces), pieces, status, headers)


@endpoints.add("DELETE", "/v1/files/{id}", status=204, returns=bytes, refuses=FILE_REFUSALS)
async def delete_file(services: Services, who: Who, id: str) -> Response:
    """Delete a file, even if a call or message refers to it.

    For a key, or the install that uploaded it.
    """
    await services.files.delete(id, who)
    return Response(status_code=204)
