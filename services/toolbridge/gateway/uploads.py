"""Resumable uploads: tus 1.0, with its extensions for creation and termination."""

import base64

from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.files.access import Who, own_upload
from toolbridge.gateway.files import FILE_REFUSALS, UPLOAD_REFUSALS
from toolbridge.protocol.errors import Refusal, Refused
from toolbridge.protocol.files import TUS_CONTENT_TYPE, TUS_VERSION
from toolbridge.web.answers import error_response
from toolbridge.web.endpoints import Endpoint, Endpoints
from toolbridge.web.file_bodies import body_of, stated_size
from toolbridge.web.services import Services

# The headers that a page on another origin must be allowed to read.
HEADERS = (
    "location",
    "tus-extension",
    "tus-max-size",
    "tus-resumable",
    "tus-version",
    "upload-length",
    "upload-metadata",
    "upload-offset",
)
_UPLOAD = "/v1/uploads/{id}"


class _TusEndpoint(Endpoint):
    """Does what tus asks of every request and of every response."""

    async def respond(self, request: Request) -> Response:
        if self.method == "OPTIONS" or request.headers.get("tus-resumable") == TUS_VERSION:
            response = await super().respond(request)
        else:
            message = f"Send the header `Tus-Resumable: {TUS_VERSION}`."
            response = error_response(Refusal("bad_request", message), 412)
        response.headers.update({"tus-resumable": TUS_VERSION, "tus-version": TUS_VERSION})
        response.headers["cache-control"] = "no-store"
        return response


endpoints = Endpoints(kind=_TusEndpoint)


@endpoints.add("OPTIONS", "/v1/uploads", status=204, returns=bytes, refuses=("not_configured",))
async def describe_uploads(services: Services) -> Response:
    """The version, extensions and largest size, in tus's headers."""
    most = str(services.files.limits.max_file_bytes)
    return Response(None, 204, {"tus-extension": "creation,termination", "tus-max-size": most})


@endpoints.add("POST", "/v1/uploads", status=201, returns=bytes, refuses=UPLOAD_REFUSALS)
async def begin_upload(services: Services, request: Request, who: Who) -> Response:
    """Begin an upload of `Upload-Length` bytes. `Location` ends in the file's id.

    `Upload-Metadata` may have `filename` and `filetype`. With a key it must have `user_id`.
    """
    files, metadata = services.files, _read_metadata(request.headers.get("upload-metadata", ""))
    file = await files.begin(
        who,
        user_id=metadata.get("user_id"),
        name=metadata.get("filename"),
        mime_type=metadata.get("filetype"),
        length=_number_in(request, "Upload-Length"),
    )
    return Response(None, 201, {"location": _UPLOAD.format(id=file.id)})


@endpoints.add("HEAD", _UPLOAD, returns=bytes, refuses=FILE_REFUSALS)
async def find_offset(services: Services, who: Who, id: str) -> Response:
    """How much of an upload is stored, in `Upload-Offset`. Only for its creator."""
    file = await own_upload(services.files.store, id, who)
    metadata = {"filename": file.name, "filetype": file.mime_type, "user_id": file.user_id}
    pairs = (f"{key} {base64.b64encode(text.encode()).decode()}" for key, text in metadata.items())
    sizes = {"upload-offset": str(file.offset), "upload-length": str(file.length)}
    return Response(None, 200, {**sizes, "upload-metadata": ",".join(pairs)})


@endpoints.add(
    "PATCH",
    _UPLOAD,
    status=204,
    returns=bytes,
    refuses=(*FILE_REFUSALS, "wrong_offset", "too_large"),
)
async def continue_upload(services: Services, request: Request, who: Who, id: str) -> Response:
    """Add the body to an upload at `Upload-Offset`. Its last byte finishes the file."""
    if request.headers.get("content-type") != TUS_CONTENT_TYPE:
        message = f"`Content-Type` must be {TUS_CONTENT_TYPE}."
        return error_response(Refusal("bad_request", message), 415)
    offset, size = _number_in(request, "Upload-Offset"), stated_size(request)
    file = await services.files.write_more(id, who, body_of(request), offset=offset, size=size)
    return Response(None, 204, {"upload-offset": str(file.offset)})


@endpoints.add("DELETE", _UPLOAD, status=204, returns=bytes, refuses=FILE_REFUSALS)
async def end_upload(services: Services, who: Who, id: str) -> Response:
    """Give up an upload, and free its quota."""
    await services.files.delete(id, who)
    return Response(status_code=204)


@endpoints.add("POST", _UPLOAD, status=204, returns=bytes, refuses=FILE_REFUSALS)
async def override_method(services: Services, request: Request, who: Who, id: str) -> Response:
    """Stands for the method in `X-HTTP-Method-Override`, for a client that cannot send it."""
    match request.headers.get("x-http-method-override"):
        case "HEAD":
            return await find_offset(services, who, id)
        case "PATCH":
            return await continue_upload(services, request, who, id)
        case "DELETE":
            return await end_upload(services, who, id)
    raise Refused("bad_request", "`X-HTTP-Method-Override` must be HEAD, PATCH or DELETE.")


def _number_in(request: Request, header: str) -> int:
    text = request.headers.get(header, "")
    if not (text.isascii() and text.isdecimal() and len(text) < 19):
        raise Refused("bad_request", f"The header `{header}` must be a number of bytes.")
    return int(text)


def _read_metadata(header: str) -> dict[str, str]:
    """Parse `Upload-Metadata`. Unknown keys are ignored, and may hold any bytes."""
    pairs = (pair.strip().partition(" ") for pair in header.split(","))
    try:
        return {
            key: base64.b64decode(value, validate=True).decode()
            for key, _, value in pairs
            if key in ("filename", "filetype", "user_id")
        }
    except ValueError:
        raise Refused("bad_request", "`Upload-Metadata` must hold UTF-8 in base64.") from None
