#!/usr/bin/env python3
"""From a key press to the frame that shows it, in the console and in the window.

Usage: key_bench.py FOLDER_OF_PROGRAMS
"""

import contextlib
import ctypes
import itertools
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import console_bench
import desktop_bench

PRESSES = 40
SETTLE_SECONDS = 0.4  # Longer than anything that a key sets moving.
PUZZLE = "snakemap 3\npace: steps\nlength: 2\n\n#######\n#.>...#\n#.....#\n#....*#\n#######\n"
TERMINAL_KEYS = {"Up": b"\x1bOA", "Down": b"\x1bOB", "Right": b"\x1bOC", "Left": b"\x1bOD"}


@dataclass(frozen=True)
class Scene:
    """Nothing in it moves by itself, so the first change is the key's. In a game that is running,
    a turn shows at the next tick, by the rules."""

    name: str
    options: tuple[str, ...]
    keys: tuple[str, ...]  # Pressed round and round.


class Keyboard:
    """The X server's test keyboard. Starting xdotool would take longer than what is measured."""

    def __init__(self, display: str) -> None:
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(display.encode()))

    def press(self, key: str) -> None:
        code = self._xlib.XKeysymToKeycode(self._display, self._xlib.XStringToKeysym(key.encode()))
        for is_down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code & 0xFF, is_down, 0)
        self._xlib.XFlush(self._display)

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)


def report(name: str, scene: Scene, time_key: Callable[[str], float]) -> None:
    times = sorted(1000 * time_key(key) for key in itertools.islice(itertools.cycle(scene.keys), PRESSES))
    print(f"{name + ', ' + scene.name:32}{statistics.median(times):10.1f}{times[PRESSES * 9 // 10]:16.1f}", flush=True)


def measure_console(programs: Path, scene: Scene, home: Path) -> None:
    with console_bench.running([str(programs / "snake-console"), *scene.options], str(home), (80, 24)) as program:

        def time_key(key: str) -> float:
            program.frames(SETTLE_SECONDS)
            start = time.perf_counter()
            os.write(program.terminal, TERMINAL_KEYS[key])
            program.read(1)
            return time.perf_counter() - start

        report("console", scene, time_key)


def measure_window(programs: Path, scene: Scene, screen: desktop_bench.Screen, keyboard: Keyboard) -> None:
    def time_key(key: str) -> float:
        time.sleep(SETTLE_SECONDS)
        before = screen.pixels()
        start = time.perf_counter()
        keyboard.press(key)
        while screen.pixels() == before and time.perf_counter() < start + 1:
            time.sleep(0.0005)
        return time.perf_counter() - start

    screen.wait_for_window(shown=False)
    with desktop_bench.running([str(programs / "snake-desktop"), *scene.options], screen.environment):
        screen.wait_for_window(shown=True)
        time.sleep(2)
        report("window", scene, time_key)


def main() -> None:
    programs = Path(sys.argv[1]).resolve()
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        data = home / ".local/share/snake"
        data.mkdir(parents=True)
        (data / "settings.json").write_text('{"welcome_seen": true}')
        (home / "puzzle.snakemap").write_text(PUZZLE)
        scenes = [
            Scene("the home page", (), ("Down", "Up")),
            Scene("a move in a puzzle", (str(home / "puzzle.snakemap"),), ("Right", "Down", "Left", "Up")),
        ]
        print(f"{'milliseconds':32}{'median':>10}{'9 in 10 within':>16}")
        for scene in scenes:
            measure_console(programs, scene, home)
        screen = desktop_bench.Screen(stack, home)
        keyboard = stack.enter_context(contextlib.closing(Keyboard(screen.environment["DISPLAY"])))
        for scene in scenes:
            measure_window(programs, scene, screen, keyboard)


if __name__ == "__main__":
    main()
