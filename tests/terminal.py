"""Plays in a real pseudo-terminal: SNAKEPIT=BINARY python3 tests/terminal.py."""

import fcntl
import os
import pty
import re
import select
import signal
import subprocess
import termios
import unittest

BINARY = os.environ["SNAKEPIT"]
RIGHT, DOWN, LEFT = "\x1b[C", "\x1b[B", "\x1b[D"


class Terminal:
    def __init__(self, test, *arguments):
        self.near, self.far = pty.openpty()
        self.modes = termios.tcgetattr(self.far)
        self.output, self.read_to = b"", 0
        self.process = subprocess.Popen(
            [BINARY, *arguments],
            stdin=self.far,
            stdout=self.far,
            stderr=self.far,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # noqa: PLW1509
        )
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)

    def sees(self, wanted):
        """Waits for text that comes after the last that was seen."""
        while True:
            text = re.sub(r"\x1b\[[0-9;]*m", "", self.output.decode(errors="ignore"))
            if (found := text.find(wanted, self.read_to)) >= 0:
                self.read_to = found + len(wanted)
                return self
            assert select.select([self.near], [], [], 60)[0], f"no {wanted!r} in {text[-2000:]!r}"
            self.output += os.read(self.near, 65536)

    def types(self, keys):
        os.write(self.near, keys.encode())
        return self

    def is_restored(self):
        self.sees("\x1b[?25h").sees("\x1b[?1049l")
        self.process.wait(60)
        return termios.tcgetattr(self.far) == self.modes


class Play(unittest.TestCase):
    def serve(self):
        server = subprocess.Popen([BINARY, "--listen", "127.0.0.1:0", "--store", "memory"], stdout=subprocess.PIPE)
        self.enterContext(server)
        self.addCleanup(server.kill)
        return server.stdout.readline().split()[-1].decode()

    def test_enter_rolls_and_u_undoes(self):
        game = Terminal(self, "play", "--seed", "abc").sees("16▼6").sees("p1 to roll")
        game.types("\r").sees("p1 rolls 4: 0 → 4, up a ladder to 14").sees("p2 to roll")
        game.types("u").sees("move is undone").types("u").sees("no move to undo")
        self.assertTrue(game.types("q").is_restored())

    def test_every_way_out_restores_the_terminal(self):
        self.assertTrue(Terminal(self, "play").sees("to roll").types("\x03").is_restored())
        for sent in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            game = Terminal(self, "play", "snake").sees("score 0")
            game.process.send_signal(sent)
            self.assertTrue(game.is_restored())

    def test_quick_presses_are_a_step_each(self):
        game = Terminal(self, "play", "snake", "--seed", "abc").sees("score 0").types(RIGHT + DOWN + LEFT)
        game.sees("R: row 0, column 1").sees("D: row 1, column 1").sees("L: row 1, column 0").sees("hit the wall")

    def test_the_server_keeps_the_snakes_clock(self):
        server = ["--server", self.serve()]
        game = Terminal(self, "play", "snake", *server, "--game", "g", "--size", "999").sees("score 0")
        game.types(RIGHT).sees("R: row 0, column 3").types(" ").sees("paused")
        game.types(DOWN).sees("D: row 2").types("u").sees("paused").types(" ").sees("R: row 0")
        self.assertTrue(game.types("q").is_restored())
        Terminal(self, "watch", "g", *server).sees("paused")

    def test_two_terminals_play_each_other_while_a_third_watches(self):
        server = ["--server", self.serve()]
        ann = Terminal(self, "play", *server, "--game", "g", "--as", "ann").sees("waiting for players")
        bob = Terminal(self, "play", *server, "--game", "g", "--as", "bob").sees("Enter starts")
        watcher = Terminal(self, "watch", "g", *server).sees("waiting for players")
        bob.types("\r").sees("ann to roll")
        ann.sees("Enter rolls").types("\r")
        bob.sees("ann rolls").sees("Enter rolls").types("u").sees('made by player "ann"').types("\r")
        watcher.sees("ann rolls").sees("bob rolls")
        self.assertTrue(watcher.types("q").is_restored())


if __name__ == "__main__":
    unittest.main()
