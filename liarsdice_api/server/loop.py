"""uvloop, taught to take new connections in as fast as they come.

libuv accepts one for each turn of the loop, and with busy threads a turn takes milliseconds. A
burst would then wait in the kernel's queue, first come first served, where admission cannot see
it and nobody notices that a client has left.
"""

import asyncio
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvloop

# Bounded, so that a flood of connections leaves the loop time for those that it has.
_ACCEPTED_AT_ONCE = 256
# Only Linux tells a client's close from its request with a flag of its own.
_HUNG_UP = getattr(select, "POLLRDHUP", select.POLLHUP)

Factory = Callable[[], asyncio.BaseProtocol]


class Loop(uvloop.Loop):
    async def create_server(self, factory: Factory, *args: Any, **kwargs: Any) -> Any:  # type: ignore[override]
        def first_of_a_burst() -> asyncio.BaseProtocol:
            self.call_soon(accept_the_rest)
            return factory()

        def accept_the_rest() -> None:
            for listener in server.sockets:
                # Either there are no more, or libuv will meet the same error and deal with it.
                with suppress(OSError), listener.dup() as ours:
                    for _ in range(_ACCEPTED_AT_ONCE):
                        self._adopt(ours.accept()[0], factory)

        server: Any = await super().create_server(first_of_a_burst, *args, **kwargs)
        return server

    def _adopt(self, connection: socket.socket, factory: Factory) -> None:
        poller = select.poll()
        poller.register(connection, _HUNG_UP)
        if poller.poll(0):
            connection.close()
        else:
            self.create_task(self.connect_accepted_socket(factory, connection))
