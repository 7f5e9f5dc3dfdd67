#!/usr/bin/env python3
"""snake-console beside nSnake: start-up, memory, bytes a move, and wake-ups while idle."""

import contextlib
import fcntl
import os
import pty
import select
import shutil
import signal
import statistics
import struct
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LAUNCHES = 30
PLAY_SECONDS = 3.0
IDLE_SECONDS = 2.0
QUIET_SECONDS = 0.03  # Output after a gap this long belongs to the next move.


class Program:
    """A program on a pseudo-terminal of its own."""

    def __init__(self, command: list[str], home: str, size: tuple[int, int]) -> None:
        self.terminal, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        streams = [(os.POSIX_SPAWN_DUP2, inner, stream) for stream in range(3)]
        environment = {"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.started = time.perf_counter()
        self.pid = os.posix_spawn(command[0], command, environment, file_actions=streams, setsid=True)
        os.close(inner)

    def read(self, seconds: float) -> bytes:
        ready = select.select([self.terminal], [], [], seconds)[0]
        return os.read(self.terminal, 1 << 16) if ready else b""

    def await_text(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            more = self.read(10)
            if not more:
                raise TimeoutError(f"never showed {text!r}")
            seen += more

    def frames(self, seconds: float) -> list[int]:
        """The size of each burst of output."""
        sizes = []
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            frame = self.read(left)
            while frame and (more := self.read(QUIET_SECONDS)):
                frame += more
            if frame:
                sizes.append(len(frame))
        return sizes

    def press(self, keys: bytes) -> None:
        for key in keys:
            os.write(self.terminal, bytes([key]))
            self.frames(0.3)

    def status(self, field: str) -> int:
        """A figure from /proc, summed over the threads."""
        files = Path(f"/proc/{self.pid}/task").glob("*/status")
        lines = (line for file in files for line in file.read_text().splitlines())
        values = [int(line.split()[1]) for line in lines if line.startswith(field + ":")]
        return max(values) if field.startswith("Vm") else sum(values)

    def wakeups_a_second(self) -> float:
        self.frames(0.5)
        before = self.status("voluntary_ctxt_switches")
        self.frames(IDLE_SECONDS)
        return (self.status("voluntary_ctxt_switches") - before) / IDLE_SECONDS


@dataclass
class Contender:
    name: str
    command: list[str]
    keys_to_play: bytes
    game_options: tuple[str, ...] = ()
    size: tuple[int, int] = (80, 24)


@contextlib.contextmanager
def running(command: list[str], home: str, size: tuple[int, int]) -> Iterator[Program]:
    program = Program(command, home, size)
    try:
        yield program
    finally:
        os.kill(program.pid, signal.SIGKILL)
        os.waitpid(program.pid, 0)
        os.close(program.terminal)


def measure(contender: Contender, home: str) -> str:
    with running(contender.command, home, contender.size) as program:
        program.frames(0.5)
        program.press(b"\r")  # Past the welcome of a first launch.

    launches = []
    for _ in range(LAUNCHES):
        with running(contender.command, home, contender.size) as program:
            program.await_text(b"Quit")
            launches.append(time.perf_counter() - program.started)
    with running(contender.command, home, contender.size) as program:
        in_menu = program.wakeups_a_second()

    with running([*contender.command, *contender.game_options], home, contender.size) as program:
        program.frames(0.5)
        program.press(contender.keys_to_play)
        moves = program.frames(PLAY_SECONDS)
        memory = program.status("VmHWM") / 1024
        program.press(b"p")
        paused = program.wakeups_a_second()
    return (
        f"{contender.name:<34}{statistics.median(launches) * 1000:>9.2f}{memory:>8.1f}"
        f"{statistics.mean(moves):>12.1f}{in_menu:>10.1f}{paused:>10.1f}"
    )


def main() -> None:
    ours = [str(Path(sys.argv[1]).resolve() / "snake-console")]
    long_snake = ("--size", "250x10", "--wrap", "--length", "240")
    contenders = [
        Contender("snake-console, half blocks", ours, b"s", ("--mode", "classic")),
        Contender("snake-console, cells, down", ours, b"s", ("--mode", "classic"), (120, 30)),
        Contender("snake-console, cells, across", ours, b"d", ("--size", "26x19", "--wrap")),
        Contender("snake-console, length 240", ours, b"d", long_snake, (530, 24)),
    ]
    if nsnake := shutil.which("nsnake", path=os.environ["PATH"] + ":/usr/games"):
        contenders.append(Contender("nsnake", [nsnake], b"\n"))
    else:
        print("nsnake is not installed, so there is nothing to compare with")

    print(f"{'':<34}{'start-up':>9}{'memory':>8}{'output':>12}{'wake-ups a second':>20}")
    print(f"{'':<34}{'ms':>9}{'MB':>8}{'bytes/move':>12}{'menu':>10}{'paused':>10}")
    for contender in contenders:
        with tempfile.TemporaryDirectory() as home:
            print(measure(contender, home), flush=True)


if __name__ == "__main__":
    main()
