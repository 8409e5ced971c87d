"""Runs the docs' `sh` blocks in order against a real server: python3 tests/docs.py BINARY."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)


def check_names_and_links() -> None:
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
        for block in blocks(page, "json"):
            json.loads(block)
    folders = [ROOT / "tests/service", ROOT / "src/server/fault_tests"]
    tests = "".join(file.read_text() for folder in folders for file in folder.glob("*.rs"))
    for name in re.findall(r"`(?:\w+::)?([a-z_]{24,})`", (ROOT / "docs/promises.md").read_text()):
        assert f"fn {name}(" in tests, f"promises.md names {name}"


def check_forged_roll_is_caught(directory: Path) -> None:
    forged = (directory / "final.jsonl").read_text().replace('"faces":[', '"faces":[9,', 1)
    (directory / "forged.jsonl").write_text(forged)
    check = subprocess.run(["python3", "check.py", "forged.jsonl"], cwd=directory, capture_output=True, check=False)
    assert b"roll:1:1 is wrong" in check.stderr


def main(binary: Path, directory: Path) -> None:
    check_names_and_links()
    (directory / "check.py").write_text(blocks(ROOT / "docs/tournaments.md", "python")[0])
    with subprocess.Popen([binary, "--listen", "127.0.0.1:0"], cwd=directory, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[-1].decode()
            env = {**os.environ, "PATH": f"{binary.parent}:{os.environ['PATH']}", "SNAKEPIT_SERVER": address}
            for page in PAGES:
                script = "".join(blocks(page, "sh")).replace("127.0.0.1:50051", address)
                bash = ["bash", "-euo", "pipefail", "-c", script]
                subprocess.run(bash, cwd=directory, env=env, stdout=subprocess.DEVNULL, timeout=120, check=True)
                print(f"ok: {page.name}")
            check_forged_roll_is_caught(directory)
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
