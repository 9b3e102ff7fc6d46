"""The network between a browser and the server, which a test can break."""

import socket
import threading
from contextlib import suppress


class Relay:
    """Stands in for a server. Once `dead`, a connection stays open and carries nothing again."""

    def __init__(self, server):
        self.http, self._port = server.http, server.port
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        self.dead = False
        self._lines, self._lost = [], set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._hang_up(self._door, *self._lines)
        for line in (self._door, *self._lines):
            line.close()

    def reset_open_connections(self):
        self._hang_up(*self._lines)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._door.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._lines += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.dead:
                    self._lost.update((source, target))
                if source not in self._lost:
                    target.sendall(data)
        if source not in self._lost:
            self._hang_up(target)

    @staticmethod
    def _hang_up(*lines):
        for line in lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
