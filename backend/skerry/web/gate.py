"""Rations what each client may ask for: requests, guesses at table codes, and talk."""

import ipaddress
from collections.abc import Callable

from flask import request

from skerry.engine.errors import Refused
from skerry.host.host import Host
from skerry.host.limits import Rate
from skerry.host.table import Table
from skerry.language import _
from skerry.web.rate_limiter import RateLimiter

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_ONCE_IN_TEN_MINUTES = Rate(1, 1 / 600)


class Gate:
    def __init__(self, host: Host, behind_proxy: Callable[[], bool]) -> None:
        self._host, self._behind_proxy = host, behind_proxy
        self._requests = RateLimiter(host.limits.requests)
        self._guesses = RateLimiter(host.limits.guesses)
        self._misses = RateLimiter(_ONCE_IN_TEN_MINUTES)
        self._notes = RateLimiter(host.limits.notes)

    def admit_request(self) -> None:
        if not self._requests.spend(self.client()):
            raise Refused(_("Too many requests. Slow down a little."), "too_often")

    def admit_note(self, table: Table, sender: str | None = None) -> None:
        """`sender` is a seat's token hash. Without one, the client's address is charged."""
        if not self._notes.spend((table.id, sender or self.client())):
            raise Refused(_("That is a lot at once. Wait a few seconds."), "too_often")

    def table(self, code: str, credential: str | None) -> Table:
        """Finds a table. A client that keeps missing is refused even for a code that is right.

        The host and seated guests are let through, since they may share the guesser's address.
        """
        if credential and self._host.is_key(credential):
            return self._host.table(code)
        client = self.client()
        is_barred = self._guesses.is_spent(client)
        try:
            table = self._host.table(code)
        except Refused as refusal:
            if not is_barred:
                # Asking again for a table that has gone is no new guess.
                if refusal.code == "unknown_table" and self._misses.spend(hash((client, code))):
                    self._guesses.spend(client)
                raise
        else:
            if not is_barred or (credential and table.knows(credential)):
                return table
        raise Refused(_("Too many wrong table codes. Wait a minute, then try again."), "too_often")

    def client(self) -> str:
        """The client's address. Only a proxy on this machine is believed about it."""
        relayed = relayed_client() if self._behind_proxy() else None
        address = relayed or _address(request.remote_addr)
        # One household has a whole /64 to draw addresses from.
        return str(address.packed[:8].hex() if address and address.version == 6 else address)


def relayed_client() -> Address | None:
    """The client that a proxy on this machine names. Earlier hops are the client's own word."""
    forwarded = request.headers.get("X-Forwarded-For")
    peer = _address(request.remote_addr) if forwarded else None
    # With --host set to one network's address, that is where this machine's requests come from.
    if (
        forwarded
        and peer
        and (peer.is_loopback or peer == _address(request.environ["SERVER_NAME"]))
    ):
        return _address(forwarded.rpartition(",")[2])
    return None


def _address(text: str | None) -> Address | None:
    try:
        address = ipaddress.ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
