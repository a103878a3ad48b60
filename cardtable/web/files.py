"""The page's own files, joined and compressed once, and named by their contents so that a reload asks for none."""

import gzip
import hashlib
import html
from functools import cache
from pathlib import Path
from string import Template

from aiohttp import web

from cardtable.web.linking import link

# Not from `mimetypes`: Windows reads those from its registry, where a script can be plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STYLES = ("page.css", "cards.css", "table.css")  # later rules win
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
        self._sources = sources = {path.name: path.read_text(encoding="utf-8") for path in paths}
        modules = {path.stem: sources[path.name] for path in paths if path.suffix == ".js" and path.stem != "types"}
        self._plain = {
            "page.js": link(modules).encode(),
            "page.css": "".join(sources[name] for name in _STYLES).encode(),
            "icon.svg": sources["icon.svg"].encode(),
        }
        self._packed = {name: gzip.compress(body) for name, body in self._plain.items()}
        self.edition = hashlib.sha256("".join(sources.values()).encode()).hexdigest()[:8]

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
        static = f"/static/{self.edition}"
        text = Template(self._sources[name]).substitute(static=static, edition=self.edition, why=html.escape(why))
        return web.Response(text=text, status=status, content_type="text/html", headers=HEADERS)
