"""Addresses: reading what a guest types, and opening and naming the host's own."""

import errno
import ipaddress
import os
import re
import socket
from typing import NamedTuple

from cardtable.core.text import quoted

DEFAULT_PORT = 4710
EVERYWHERE = ""  # as an address to listen on: every interface, IPv4 and IPv6

_HOST_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "zt")

Interface = ipaddress.IPv4Interface | ipaddress.IPv6Interface


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """The least that a guest has to type."""
        return self.host if self.port == DEFAULT_PORT else str(self)


class PortBusy(ValueError):
    pass


def read_address(text: str) -> Address:
    """IPv4, IPv6 or a host name, with or without a port. Raises ValueError saying how to write one."""
    text = text.strip()
    host, port = text, str(DEFAULT_PORT)
    if found := re.fullmatch(r"\[(.+)\](?::(.*))?|([^:]*):([^:]*)", text):
        host, port = found[1] or found[3], found[2] or found[4] or port
    if not (_is_ip(host) or (len(host) < 254 and _HOST_NAME.fullmatch(host) and re.search(r"[^\d.]", host))):
        examples = "192.168.1.20, 192.168.1.20:4710, [fe80::1]:4710 or laptop.local"
        raise ValueError(f"{quoted(text)} is not an address. Addresses look like {examples}.")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise ValueError(f"{quoted(port)} is not a port. A port is a number from 1 to 65535.")
    return Address(host, int(port))


def default_bind() -> str:
    return os.environ.get("CARDTABLE_BIND", EVERYWHERE)


def listen(bind: str, port: int) -> socket.socket:
    """Raises ValueError saying what to do instead."""
    try:
        if bind in (EVERYWHERE, "::") and socket.has_dualstack_ipv6():
            return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
        found = socket.getaddrinfo(bind.strip("[]") or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_, where = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(where, family=family)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "errno", None)
        if cause == errno.EADDRINUSE:
            other = port % 65535 + 1
            raise PortBusy(f"Port {port} is in use. Close the other table, or try --port {other}.") from None
        if cause == errno.EACCES:
            raise ValueError(f"This user may not use port {port}. Try --port {DEFAULT_PORT}.") from None
        cure = "Give --bind one of this computer's addresses, or leave it out."
        raise ValueError(f"Cannot listen on {quoted(bind)}. {cure}") from None


def reachable_at(listener: socket.socket) -> list[str]:
    """The IP addresses that a socket listens on, with the one that guests most likely need first."""
    bound: str = listener.getsockname()[0]
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound]

    def rank(name: str, ip: Interface) -> tuple[object, ...]:
        return (name.lower().startswith(_VIRTUAL), ip.is_link_local, ip.version, not ip.is_private)

    served = [each for each in own_interfaces() if each[1].version == 4 or listener.family == socket.AF_INET6]
    return [str(interface.ip) for _, interface in sorted(served, key=lambda each: rank(*each))] or ["127.0.0.1"]


def own_interfaces() -> list[tuple[str, Interface]]:
    """This computer's addresses that another could use, each with the name of its adapter. It sends nothing."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            ip = ipaddress.ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix))
            # A link-local IPv6 address is no use to a guest without the name of their own adapter.
            if not ip.ip.is_loopback and not (ip.version == 6 and ip.is_link_local):
                found.append((adapter.nice_name, ip))
    return found


def is_loopback(host: str) -> bool:
    return _is_ip(host) and ipaddress.ip_address(host).is_loopback


def _is_ip(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return host.isprintable()
