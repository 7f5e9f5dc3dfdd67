#!/usr/bin/env python3
"""Measures snake-desktop beside KSnakeDuel and GNOME Nibbles, on one virtual screen.

Usage: desktop_bench.py FOLDER_OF_PROGRAMS
"""

import contextlib
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1280, 900
LAUNCHES = 9
WATCH_SECONDS = 3.0
PATIENCE_SECONDS = 30.0
BLACK_ROW = bytes(4 * WIDTH)

# A title bar would be taken for the program's first frame.
NO_TITLE_BARS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor></application></applications></openbox_config>"""


@dataclass(frozen=True)
class Game:
    name: str
    program: str
    play_options: tuple[str, ...]
    start_keys: tuple[str, ...]
    warm_up_seconds: float  # From the start keys until it is under way.
    pause_key: str


@dataclass
class Figures:
    launch_ms: float
    memory_mb: float
    processor_percent: float
    moved: bool
    wakeups_in_menu: float
    wakeups_paused: float
    wakeups_minimised: float


class Screen:
    """An Xvfb with a window manager, whose pixels can be read as fast as they change."""

    def __init__(self, stack: contextlib.ExitStack, folder: Path) -> None:
        reader, writer = os.pipe()
        server = ["Xvfb", "-displayfd", str(writer), "-fbdir", str(folder), "-nolisten", "tcp"]
        server += ["-br", "-nocursor", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        stack.enter_context(running(server, dict(os.environ), (writer,)))
        os.close(writer)
        with os.fdopen(reader) as pipe:
            display = pipe.readline().strip()
        # Nothing of the user's own is reached: no settings, session bus or sound server.
        self.environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": f":{display}",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "PULSE_SERVER": f"unix:{folder}/no-sound",
            "LANG": "C.UTF-8",
        }
        # KSnakeDuel does not start without a session bus.
        bus = ["dbus-daemon", "--session", f"--address=unix:path={folder}/bus"]
        stack.enter_context(running(bus, self.environment))
        rules = folder / "openbox.xml"
        rules.write_text(NO_TITLE_BARS)
        stack.enter_context(running(["openbox", "--config-file", str(rules)], self.environment))
        with open(folder / "Xvfb_screen0", "rb") as file:
            self._dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._start = len(self._dump) - WIDTH * HEIGHT * 4
        time.sleep(1)

    def pixels(self) -> bytes:
        return self._dump[self._start :]

    def shows_a_window(self) -> bool:
        """Whether the screen has more colours than an unpainted window would give it."""
        colours: set[int] = set()
        for offset in range(self._start, len(self._dump), 16 * len(BLACK_ROW)):
            row = self._dump[offset : offset + len(BLACK_ROW)]
            if row != BLACK_ROW:
                colours.update(memoryview(row).cast("I"))
                if len(colours) > 8:
                    return True
        return False

    def wait_for_window(self, shown: bool) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.shows_a_window() != shown:
            if time.monotonic() > deadline:
                sys.exit("A window did not " + ("appear." if shown else "go away."))
            time.sleep(0.001)

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)


@contextlib.contextmanager
def running(
    command: list[str], environment: dict[str, str], descriptors: tuple[int, ...] = ()
) -> Iterator[int]:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        command, env=environment, pass_fds=descriptors, stdout=quiet, stderr=quiet
    )
    try:
        yield process.pid
    finally:
        process.terminate()
        process.wait()


def scheduler_totals(pid: int) -> tuple[float, int]:
    """The seconds of processor time of all threads, and how often they were given the processor."""
    rows = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(row[0]) for row in rows) / 1e9, sum(int(row[2]) for row in rows)


def resident_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def wakeups_a_second(pid: int) -> float:
    time.sleep(2)
    before = scheduler_totals(pid)[1]
    time.sleep(WATCH_SECONDS)
    return max(0, scheduler_totals(pid)[1] - before) / WATCH_SECONDS


def launch_ms(screen: Screen, game: Game) -> float:
    screen.wait_for_window(shown=False)
    start = time.perf_counter()
    with running([game.program], screen.environment):
        screen.wait_for_window(shown=True)
        return (time.perf_counter() - start) * 1000


def measure(screen: Screen, game: Game, launch: float) -> Figures:
    screen.wait_for_window(shown=False)
    with running([game.program], screen.environment) as pid:
        screen.wait_for_window(shown=True)
        in_menu = wakeups_a_second(pid)

    screen.wait_for_window(shown=False)
    with running([game.program, *game.play_options], screen.environment) as pid:
        screen.wait_for_window(shown=True)
        time.sleep(1)
        for key in game.start_keys:
            screen.xdotool("key", key)
        time.sleep(game.warm_up_seconds)
        before = scheduler_totals(pid)[0]
        time.sleep(WATCH_SECONDS - 0.5)
        picture = screen.pixels()
        time.sleep(0.5)
        processor = (scheduler_totals(pid)[0] - before) / WATCH_SECONDS * 100
        moved = screen.pixels() != picture
        memory = resident_mb(pid)

        screen.xdotool("key", game.pause_key)
        paused = wakeups_a_second(pid)
        screen.xdotool("key", game.pause_key, "getactivewindow", "windowminimize")
        return Figures(launch, memory, processor, moved, in_menu, paused, wakeups_a_second(pid))


def report(games: list[Game], figures: list[Figures]) -> None:
    print(f"{'':32}" + "".join(f"{game.name:>15}" for game in games))
    for label, field in (
        ("launch to first frame, ms", "launch_ms"),
        ("memory in play, MB", "memory_mb"),
        ("processor in play, %", "processor_percent"),
        ("wake-ups a second, in a menu", "wakeups_in_menu"),
        ("wake-ups a second, paused", "wakeups_paused"),
        ("wake-ups a second, minimised", "wakeups_minimised"),
    ):
        print(f"{label:32}" + "".join(f"{getattr(row, field):15.1f}" for row in figures))
    ours, duel, nibbles = figures
    print(f"launch:    {ours.launch_ms / duel.launch_ms:.2f} of KSnakeDuel's")
    print(f"memory:    {ours.memory_mb / duel.memory_mb:.2f} of KSnakeDuel's")
    share = ours.processor_percent / nibbles.processor_percent
    print(f"processor: {share:.2f} of Nibbles'")
    for game, row in zip(games, figures):
        if not row.moved:
            print(f"{game.name} was not moving at the end, so its processor figure is too low.")


def find(program: str) -> str:
    path = shutil.which(program, path=os.environ["PATH"] + ":/usr/games")
    return path or sys.exit(f"{program} is not installed.")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    ours = find(str(Path(sys.argv[1]).resolve() / "snake-desktop"))
    # With no walls the snake needs no steering, and with this much food it eats as it goes.
    endless = ("--wrap", "--foods", "60", "--seed", "1")
    games = [
        Game("Snake", ours, endless, ("Right",), 1, "p"),
        Game("KSnakeDuel", find("ksnakeduel"), (), ("Left",), 0, "p"),
        Game("GNOME Nibbles", find("gnome-nibbles"), ("--start",), (), 2, "Pause"),
    ]
    with contextlib.ExitStack() as stack:
        screen = Screen(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        # In turns, so that all meet the same load. The first round only fills the caches.
        rounds = [[launch_ms(screen, game) for game in games] for _ in range(LAUNCHES + 1)][1:]
        launches = [statistics.median(times) for times in zip(*rounds)]
        report(games, [measure(screen, *pair) for pair in zip(games, launches)])


if __name__ == "__main__":
    main()
