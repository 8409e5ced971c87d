"""A TCP proxy that misbehaves on a schedule."""

import asyncio
import contextlib
from dataclasses import dataclass

ROLL = b"\x12\x20", b"\x12\x24"  # A request id's tag and length, in hex or as a UUID.


@dataclass
class Link:
    writers: list
    drops_replies: bool = False
    is_silent: bool = False

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()


class Proxy:
    """After every `gap` rolls, the next of `faults` befalls a roll. `restart` kills the server and starts it again."""

    def __init__(self, port, faults, gap, restart):
        self.port, self.faults, self.gap, self.restart = port, list(faults), gap, restart
        self.rolls = 0
        self.links = []

    async def serve(self, client_reader, client_writer):
        try:
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            client_writer.transport.abort()
            return
        link = Link([client_writer, server_writer])
        self.links.append(link)
        await asyncio.gather(
            self.pump(link, client_reader, lambda chunk: self.pass_request(link, chunk, server_writer)),
            self.pump(link, server_reader, lambda chunk: self.pass_reply(link, chunk, client_writer)),
        )

    async def pump(self, link, reader, pass_on):
        with contextlib.suppress(OSError):
            while chunk := await reader.read(1 << 16):
                if not link.is_silent:
                    await pass_on(chunk)
        if not link.is_silent:
            link.cut()

    def fault_for(self, chunk):
        if any(mark in chunk for mark in ROLL):
            self.rolls += 1
            if self.rolls % self.gap == 0 and self.faults:
                return self.faults.pop(0)
        return None

    async def pass_request(self, link, chunk, server):
        fault = self.fault_for(chunk)
        if fault == "drop the request":
            link.cut()
            return
        link.drops_replies |= fault in ("drop the reply", "kill the server")
        server.write(chunk)
        if fault == "go silent":
            for open_link in self.links:
                open_link.is_silent = True
        elif fault == "kill the server":
            await asyncio.to_thread(self.restart)

    async def pass_reply(self, link, chunk, client):
        if link.drops_replies:
            link.cut()
        else:
            client.write(chunk)
