"""The page's own files, compressed once and named by their contents, so that a reload asks for none of them."""

import gzip
import hashlib
import html
from functools import cache
from pathlib import Path
from string import Template

from aiohttp import web

# Not from `mimetypes`: Windows reads those from its registry, where a script can be plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@cache
class Files:
    def __init__(self) -> None:
        paths = sorted(Path(__file__).with_name("page").glob("*.*"))
        self._plain = {path.name: path.read_bytes() for path in paths}
        self._packed = {path.name: gzip.compress(self._plain[path.name]) for path in paths if path.suffix in _TYPES}
        self.edition = hashlib.sha256(b"".join(self._plain.values())).hexdigest()[:8]

    def static(self, request: web.BaseRequest, edition: str, name: str) -> web.Response:
        if edition != self.edition or name not in self._packed:
            raise web.HTTPNotFound
        headers = HEADERS | {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=(self._packed if packed else self._plain)[name],
            headers=headers | ({"Content-Encoding": "gzip"} if packed else {}),
            content_type=_TYPES[Path(name).suffix],
            charset="utf-8",
        )

    def page(self, name: str, status: int = 200, why: str = "") -> web.Response:
        template = Template(self._plain[name].decode())
        static = f"/static/{self.edition}"
        # Named up front, or each would be asked for only once another that imports it had come.
        scripts = [each for each in self._packed if each.endswith(".js") and each != "types.js"]
        modules = "".join(f'<link rel="modulepreload" href="{static}/{each}" />' for each in scripts)
        text = template.substitute(static=static, modules=modules, edition=self.edition, why=html.escape(why))
        return web.Response(text=text, status=status, content_type="text/html", headers=HEADERS)
