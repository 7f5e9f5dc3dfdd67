#!/usr/bin/env python3
"""Each stated limit, tried just past it."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

KIB = 1024
MIB = 1024 * KIB
MEMORY_CAP = 512 * MIB
SECONDS_CAP = 10
MOST_TICKS = 20_000_000
ENDLESS = ["--size", "20x20", "--wrap", "--seed", "1"]


@dataclass
class Run:
    status: int
    complaint: str
    milliseconds: float
    megabytes: float


class Cli:
    """snake-cli under the caps, in a folder of its own."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder

    def __call__(self, *arguments: str, given: bytes = b"") -> Run:
        figures = self.folder / "figures"
        done = subprocess.run(
            ["time", "-qf", "%U %S %M", "-o", figures]
            + ["prlimit", f"--as={MEMORY_CAP}", f"--cpu={SECONDS_CAP}", self.program, *arguments],
            cwd=self.folder,
            env={"PATH": "/usr/bin:/bin", "SNAKE_DATA_DIR": str(self.folder / "data")},
            input=given,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=False,
        )
        user, system, kilobytes = map(float, figures.read_text().split())
        return Run(done.returncode, done.stderr.decode(), 1000 * (user + system), kilobytes / KIB)

    def write(self, name: str, content: str) -> str:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(content)
        return name

    def record(self, *arguments: str, given: bytes = b"") -> str:
        run = self("run", "--record", "recorded", *arguments, given=given)
        if run.status != 0:
            raise RuntimeError(run.complaint)
        return (self.folder / "recorded").read_text()


def field(width: int, height: int, first_row: str = ">") -> str:
    return "".join(row.ljust(width, ".") + "\n" for row in [first_row] + [""] * (height - 1))


def refusals(cli: Cli) -> Iterator[tuple[str, Run, str]]:
    """What was tried, how it went, and the words that must name the limit."""
    yield "a map 257 wide", cli("check", cli.write("map", field(257, 256))), "256"
    yield "a map 257 high", cli("check", cli.write("map", field(256, 257))), "256"
    yield "a map 3 high", cli("check", cli.write("map", field(4, 3))), "4"
    yield "a map with 7 starts", cli("check", cli.write("map", field(9, 9, ">" * 7))), "7"
    padded = field(4, 4).ljust(MIB + 1)
    yield "a map of 1 MiB + 1", cli("check", cli.write("map", padded)), "1 MiB"
    yield "a map with no end", cli("check", "/dev/zero"), "1 MiB"

    level = "snakemap 1\n" + field(170, 170)
    yield "a pack of 501 maps", cli("check", cli.write("a.snakepack", level * 501)), "500"
    yield "a pack of 16 MiB + 1", cli("check", cli.write("a.snakepack", level.ljust(16 * MIB + 1))), "16 MiB"

    game = cli.record(*ENDLESS, "--moves", "9.")
    padded = game.ljust(8 * MIB + 1)
    yield "a recording of 8 MiB + 1", cli("replay", cli.write("game", padded)), "8 MiB"
    too_long = re.sub(r"\nticks: \d+", f"\nticks: {MOST_TICKS + 1}", game)
    yield "a recording of 20,000,001 ticks", cli("replay", cli.write("game", too_long)), "20000000"
    head_on = cli.write("map", field(256, 256, "....>.<"))
    draws = cli.record("--map", head_on, "--players", "2", "--moves", "9.")
    too_long = re.sub(r"\nticks: \d+", "\nticks: 2001", draws)
    yield "a match of 1,001 rounds, 256x256", cli("replay", cli.write("game", too_long)), "1000"

    script = b" " * (16 * MIB + 1)
    yield "a script of 16 MiB + 1", cli("run", "--moves", "-", given=script), "16 MiB"
    moves = f"{MOST_TICKS + 1}."
    yield "a script of 20,000,001 ticks", cli("run", *ENDLESS, "--moves", moves), "20000000"

    cli.write("data/settings.json", "{}".ljust(256 * KIB + 1))
    yield "settings of 256 KiB + 1", cli("maps"), "too large"

    for option, value, most in [
        ("--size", "255x254", "254"),
        ("--foods", "100", "99"),
        ("--length", "65537", "65536"),
        ("--gear", "12", "11"),
        ("--seed", str(2**64), str(2**64 - 1)),
        ("--level", "41", "40"),
        ("--players", "5", "4"),
        ("--bots", "6", "5"),
        ("--games", "1000001", "1000000"),
        ("--threads", "257", "256"),
    ]:
        yield f"{option} {value}", cli("solve", option, value), most


def main() -> int:
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        cli = Cli(Path(sys.argv[1]).resolve() / "snake-cli", Path(folder))
        print(f"Past each limit, with at most {MEMORY_CAP // MIB} MiB and {SECONDS_CAP} s")
        for what, run, words in refusals(cli):
            # Settings are set aside with a warning, and the command goes on.
            is_clear = run.status in ((0,) if what.startswith("settings") else (1, 2)) and words in run.complaint
            faults += not is_clear
            said = run.complaint.strip() if is_clear else f"NOT REFUSED CLEARLY: {run}"
            print(f"{what:34}{run.milliseconds:6.0f} ms{run.megabytes:6.1f} MB  {said}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
