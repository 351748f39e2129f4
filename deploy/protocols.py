"""uvicorn's protocols, with a bound on their connections.

Anyone can connect and say nothing. To refuse newcomers at the bound would let him lock everyone
out, so idle connections are dropped instead, from the address that has the most.
"""

from asyncio import Transport
from collections import defaultdict
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from combat.sockets.capacity import capacity, refusals

_DROPPED_AT_ONCE = 0.1  # of his idle ones, so that a flood does not cost a search for each

# The oldest first. A socket takes over the transport of the request that asked for it.
connections: dict[Transport, "Http | Socket"] = {}


def _make_room() -> None:
    idle = defaultdict[str | None, list[Transport]](list)
    for transport, protocol in connections.items():
        if protocol.is_idle:
            idle[protocol.client and protocol.client[0]].append(transport)
    most = max(idle.values(), key=len)
    for transport in most[: int(len(most) * _DROPPED_AT_ONCE) + 1]:
        del connections[transport]
        transport.abort()
        refusals["connections"] += 1


class Http(HttpToolsProtocol):
    @property
    def is_idle(self) -> bool:
        """Or its client is not reading."""
        return not self.cycle or self.cycle.response_complete or self.flow.write_paused

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        connections[transport] = self
        if len(connections) > capacity().connections:
            _make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        connections.pop(self.transport, None)
        super().connection_lost(exc)


class Socket(WebSocketsSansIOProtocol):
    @property
    def is_idle(self) -> bool:
        """It has yet to be admitted, or has been sent away."""
        return not self.handshake_complete or self.close_sent

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        connections[transport] = self

    def connection_lost(self, exc: Exception | None) -> None:
        connections.pop(self.transport, None)
        super().connection_lost(exc)
