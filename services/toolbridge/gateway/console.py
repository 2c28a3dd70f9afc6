"""The console and the browser SDK, as built from services/browser.

The files hold no secret. The page asks for the API key and sends it with each request for data.
"""

from hashlib import blake2b
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

# Nothing inline and nothing from another host. With Trusted Types and no policy, the browser
# itself refuses to turn any string into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)


def _file_route(path: str, name: str, media_type: str) -> Route:
    body = (files(__package__) / "static" / name).read_bytes()
    headers = {
        "cache-control": "no-cache",  # ask each time, so that an upgrade shows at once
        "content-security-policy": _POLICY,
        "etag": f'"{blake2b(body, digest_size=12).hexdigest()}"',
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
    }

    async def serve(request: Request) -> Response:
        if headers["etag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(body, media_type=media_type, headers=headers)

    return Route(path, serve, name=name)


routes: list[BaseRoute] = [
    _file_route("/toolbridge.js", "toolbridge.js", "text/javascript"),
    _file_route("/toolbridge-extras.js", "toolbridge-extras.js", "text/javascript"),
    _file_route("/console", "console.html", "text/html"),
    _file_route("/console/console.js", "console.js", "text/javascript"),
    _file_route("/console/console.css", "console.css", "text/css"),
    _file_route("/console/icon.svg", "icon.svg", "image/svg+xml"),
]
