"""A server with a store on disk, which can be killed, restarted and restored."""

import os
import socket
import subprocess

BINARY = os.environ["SNAKEPIT_BINARY"]


class RealServer:
    def __init__(self, directory, *flags):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.directory, self.flags, self.store = directory, flags, "games.db"
        self.start()

    def start(self):
        command = [BINARY, "--listen", self.address, "--store", self.store, "--log-level", "error", *self.flags]
        self.process = subprocess.Popen(command, cwd=self.directory, stdout=subprocess.PIPE)
        assert self.process.stdout.readline(), "the server did not start"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def back_up(self):
        subprocess.run([BINARY, "backup", "--store", self.store, "backup.db"], cwd=self.directory, check=True)

    def restore(self):
        self.kill()
        self.store = "backup.db"
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
