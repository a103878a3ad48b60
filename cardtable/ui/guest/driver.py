"""Textual's driver for a browser, made safe for a page that anyone can write."""

import os

from textual import events
from textual.drivers.web_driver import WebDriver
from textual.geometry import Size
from textual.message import Message

from cardtable.web.terms import clamp


class Said(Message):
    """A remark from the page's chat field."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class PageDriver(WebDriver):
    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "chat":
            self._app.post_message(Said(str(payload["text"])))
        elif packet_type == "resize":
            # Textual's own way can overtake the size that the app starts with, which would then win.
            size = Size(*clamp(payload["width"], payload["height"]))
            self.process_message(events.Resize(size, size))
        else:
            super().on_meta(packet_type, payload)

    def process_message(self, message: Message) -> None:
        # A size can also be typed, as an escape sequence that the gateway takes for keys.
        if isinstance(message, events.Resize):
            size = Size(*clamp(*message.size))
            message = events.Resize(size, size)
        super().process_message(message)

    def start_application_mode(self) -> None:
        super().start_application_mode()
        # Textual waits to hear of the page's focus, and a phone's page never takes it, lest the keyboard rise.
        self._app.call_later(self._app.post_message, events.AppFocus())

    def run_input_thread(self) -> None:
        """Input ends when the host does, even a host that was killed."""
        super().run_input_thread()
        if not self.exit_event.is_set():
            os._exit(0)
