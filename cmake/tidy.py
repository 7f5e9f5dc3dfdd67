#!/usr/bin/env python3
"""Runs clang-tidy over the project's sources, in parallel, skipping those that passed unchanged.

Usage: tidy.py NATIVE_BUILD WINDOWS_BUILD [FILE...]

A source is linted as the native build compiles it, or else as the Windows build does. A pass is
remembered under a hash of the tool, its configuration, the flags, the source and every project
header that it includes, so the cache serves any checkout.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = os.environ.get("CLANG_TIDY", "clang-tidy-22")
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "snake" / "tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
KEPT_FLAGS = ("-D", "-I", "-std", "-fPIC")


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def windows_flags() -> list[str]:
    library = Path(output_of("x86_64-w64-mingw32-g++-posix", "-print-libgcc-file-name").strip())
    headers = library.parent / "include" / "c++"
    folders = (headers, headers / "x86_64-w64-mingw32")
    return ["--target=x86_64-w64-mingw32", "-nostdinc++", *(f"-isystem{f}" for f in folders)]


def flags_by_source(build: Path, extra: list[str]) -> dict[Path, list[str]]:
    database = build / "compile_commands.json"
    flags = {}
    for entry in json.loads(database.read_text()) if database.exists() else []:
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        kept = [word for word in words if word.startswith((*KEPT_FLAGS, "-isystem"))]
        flags[Path(entry["file"]).resolve()] = kept + extra
    return flags


@functools.cache
def includes_of(file: Path) -> list[str]:
    return INCLUDE.findall(file.read_text(encoding="utf-8"))


def inputs_of(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        headers = (ROOT / name for name in includes_of(file))
        found.extend(header for header in headers if header.is_file() and header not in found)
    return found


@functools.cache
def tool_fingerprint() -> str:
    return output_of(TIDY, "--version") + (ROOT / ".clang-tidy").read_text()


def stamp_of(source: Path, flags: list[str]) -> Path:
    portable_flags = [flag for flag in flags if str(ROOT) not in flag]
    digest = hashlib.sha256(repr((tool_fingerprint(), portable_flags)).encode())
    for file in inputs_of(source):
        digest.update(str(file.relative_to(ROOT)).encode() + file.read_bytes())
    return CACHE / digest.hexdigest()


def lint(source: Path, flags: list[str] | None) -> bool:
    if flags is None:
        print(f"{source.relative_to(ROOT)}: no build compiles this file", flush=True)
        return False
    stamp = stamp_of(source, flags)
    if stamp.exists():
        return True
    # Empty stand-ins for moc's output, so that linting needs no build.
    stand_ins = CACHE / "moc"
    stand_ins.mkdir(parents=True, exist_ok=True)
    for name in includes_of(source):
        if name.endswith(".moc"):
            (stand_ins / name).touch()
    command = [TIDY, "--quiet", str(source), "--", f"-I{stand_ins}", *flags]
    result = subprocess.run(command, check=False, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(native: str, windows: str, *files: str) -> int:
    flags = flags_by_source(Path(windows), windows_flags()) | flags_by_source(Path(native), [])
    names = files or output_of("git", "ls-files", "-co", "--exclude-standard", "*.cpp").splitlines()
    sources = [ROOT / name for name in names if (ROOT / name).exists()]
    # Neither build compiles the desktop edition's Windows files, or the stand-in for SDL.
    desktop = flags.get(ROOT / "ui/qt/gamepad/gamepads.cpp", [])
    flags.setdefault(ROOT / "ui/qt/gamepad/gamepad_driver_none.cpp", desktop)
    if win32 := flags.get(ROOT / "core/platform/files_win32.cpp"):
        win32 = win32 + [flag for flag in desktop if "qt6" in flag]
        flags = {file: win32 for file in sources if file.stem.endswith("_win32")} | flags
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: lint(source, flags.get(source)), sources))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
