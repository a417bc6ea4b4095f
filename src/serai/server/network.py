"""A server's place on the network: the socket that it listens on, its addresses, and the proxies that it believes."""

import errno
import os
import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network

import ifaddr

from serai.core.errors import BadSetup
from serai.core.messages import quoted

BACKLOG = 2048


def proxy_addresses(proxies: str) -> list[str]:
    """The addresses and networks that `--trusted-proxies` names. uvicorn would silently never match anything else."""
    names = proxies.replace(",", " ").split()
    return ["*"] if "*" in names else [address for name in names for address in _resolved(name.strip("[]"))]


def _resolved(name: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_network(name, strict=False))]
    if not name.replace(".", "").isdigit():  # The resolver would take 10.0.1 for 10.0.0.1.
        with suppress(OSError, ValueError):
            return sorted({str(address[0]) for *_, address in socket.getaddrinfo(name, None)})
    raise BadSetup(f"Bad --trusted-proxies: {quoted(name)} is not an address, a network or the name of a known host")


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise BadSetup(f"The host {quoted(host)} is not an address of this machine") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetup(f"Port {port} is in use: stop what is using it, or choose another with --port") from None
        raise BadSetup(f"Cannot listen on {quoted(host)}, port {port}: {os.strerror(error.errno or 0)}") from None


def addresses(listener: socket.socket) -> list[str]:
    """The address to open on this machine, and then those to share on the local network, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        wants_ipv4 = listener.family == socket.AF_INET
        own = [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        usable = [ip for ip in map(ip_address, own) if (ip.version == 4) == wants_ipv4]
        shared = [str(ip) for ip in usable if not ip.is_loopback and not ip.is_link_local]
        hosts = ["127.0.0.1" if wants_ipv4 else "::1", *sorted(shared, key=lambda ip: not ip.startswith("192.168."))]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]
