"""Holds the docs to the product: tests/docs.py BINARY, with the Python that `clients/generate` sets up.

A fenced block is checked by the words after its backticks. Rust blocks are also run by `cargo test --doc`.

    sh              It is run, in the page's order, against a real server.
    json reply      It is part of the last JSON value that the block before it printed.
    text reply      Each line was printed by the block before it.
    text error      Each line is in what rustc says of the block before it.
    python, js      It is run likewise, with the client libraries at hand.
    python NAME     It is saved under that name, for the commands after it.
    ANY DIR/FILE    It is an excerpt of that file.

`…` stands for any text, and so does a line `// …` in an excerpt.
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
OTHER_PAGES = [
    "CHANGELOG.md",
    "benches/README.md",
    "benches/peers/README.md",
    "examples/README.md",
    "examples/app/README.md",
]
RUN = {"sh": "{}", "python": "python3 - <<'END'\n{}END\n", "js": "node --input-type=module - <<'END'\n{}END\n"}
END_OF_BLOCK = "-- the end of a block --"


@dataclass
class Block:
    kind: str
    text: str


def blocks(page: Path) -> list[Block]:
    return [Block(*found) for found in re.findall(r"^```(.*)\n((?s:.*?))^```$", page.read_text(), re.MULTILINE)]


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def check_links(page: Path) -> None:
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), f"{page.name} links to {file}"
        assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"


def check_promised_tests() -> None:
    folders = [ROOT / "tests/service", ROOT / "src/server/fault_tests"]
    modules = {file.stem for folder in folders for file in folder.glob("*.rs")}
    named = re.findall(r"`(\w+)`", (ROOT / "docs/promises.md").read_text().split("| Tests |")[1])
    assert named and set(named) <= modules, f"promises.md names {set(named) - modules}"


def pattern(text: str) -> str:
    return ".*".join(map(re.escape, text.split("…")))


def is_part(shown: object, real: object) -> bool:
    match shown, real:
        case dict(), dict():
            return all(key in real and is_part(value, real[key]) for key, value in shown.items())
        case list(), list():
            return len(shown) == len(real) and all(map(is_part, shown, real))
        case str(), str():
            return bool(re.fullmatch(pattern(shown), real))
    return shown == real


def check_lines(shown: str, printed: str) -> None:
    for line in shown.splitlines():
        assert re.search(pattern(line.strip()), printed), f"{line}\nis not in\n{printed}"


def check_reply(shown: Block, printed: str) -> None:
    if shown.kind == "text reply":
        check_lines(shown.text, printed)
    elif shown.kind == "json reply":
        last = printed[[found.start() for found in re.finditer(r"^\{", printed, re.MULTILINE)][-1] :]
        assert is_part(json.loads(shown.text), json.loads(last)), f"{shown.text}is not part of\n{last}"


def check_code(page: Path, binary: Path, directory: Path) -> None:
    for before, block in pairwise([Block("", ""), *blocks(page)]):
        language, _, rest = block.kind.partition(" ")
        if "/" in rest:
            for piece in re.split(r" *// …\n", block.text):
                assert piece in (ROOT / rest).read_text(), f"{rest} no longer has\n{piece}"
        elif block.kind == "text error":
            crate = [f"--extern=snakepit={binary.parent}/libsnakepit.rlib", f"-Ldependency={binary.parent}/deps"]
            rustc = ["rustc", "--edition=2024", "--crate-type=lib", "--emit=metadata", *crate, "-"]
            said = subprocess.run(rustc, input=before.text, cwd=directory, capture_output=True, text=True, check=False)
            check_lines(block.text, said.stderr)
        elif language == "json":
            json.loads(block.text)
        elif language == "python" and rest:
            (directory / rest).write_text(block.text)


def run_commands(page: Path, address: str, binary: Path, directory: Path) -> None:
    steps = [(block, after) for block, after in pairwise([*blocks(page), Block("", "")]) if block.kind in RUN]
    with socket.create_server(("127.0.0.1", 0)) as spare:
        app_port = str(spare.getsockname()[1])
    script = "".join(
        f"{RUN[block.kind].format(block.text)}printf '\\n%s' '{END_OF_BLOCK}'; echo\n" for block, _ in steps
    )
    script = re.sub(r"\b8000\b", app_port, script).replace("127.0.0.1:50051", address)
    path = f"{binary.parent}:{Path(sys.executable).parent}:{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "SNAKEPIT_SERVER": address, "PYTHONDONTWRITEBYTECODE": "1"}
    bash = ["bash", "-euo", "pipefail", "-c", script]
    with subprocess.Popen(bash, cwd=directory, env=env, stdout=subprocess.PIPE, text=True, process_group=0) as shell:
        try:
            printed = shell.communicate(timeout=120)[0]
        except subprocess.TimeoutExpired:
            # With it goes whatever it has started in the background.
            os.killpg(shell.pid, signal.SIGKILL)
            raise
    assert shell.returncode == 0, f"a command in {page.name} failed, after:\n{printed[-2000:]}"
    for (_, after), output in zip(steps, printed.split(END_OF_BLOCK)[:-1], strict=True):
        check_reply(after, output)


def check_forged_roll_is_caught(directory: Path) -> None:
    forged = (directory / "final.jsonl").read_text().replace('"faces":[', '"faces":[9,', 1)
    (directory / "forged.jsonl").write_text(forged)
    check = subprocess.run(["python3", "check.py", "forged.jsonl"], cwd=directory, capture_output=True, check=False)
    assert b"roll:1:1 is wrong" in check.stderr


def check_help_examples(binary: Path, directory: Path) -> None:
    """Runs each command's example, but for those that need a terminal, PostgreSQL or the usual port."""

    def help_of(*command: str) -> str:
        return subprocess.check_output([binary, *command, "--help"], text=True)

    commands = re.findall(r"^  ([a-z]+)  ", help_of(), re.MULTILINE)
    examples = {name: help_of(name).split("Example:\n")[1] for name in commands if name != "help"}
    assert all(example.startswith(f"  snakepit {name} ") for name, example in examples.items())
    ladders = {"players": [{"id": "ann"}, {"id": "bob"}], "rules": {"turnTimeout": "0.01s"}, "board": {"width": 3}}
    request = json.dumps({"gameId": "final", "spec": {"group": "cup", "ranked": True, "ladders": ladders}})
    create = f"grpcurl -plaintext -d '{request}' 127.0.0.1:50051 snakepit.v1.GameService/CreateGame\n"
    order = "watch list leaderboard token export verify import cancel erase analyze generate backup completions"
    script = create + "".join(examples[name] for name in order.split()).replace("games.db", "snakepit.db")
    page = directory / "help.md"
    page.write_text(f"```sh\n{script}```\n")
    check_page(page, binary, directory)


def check_page(page: Path, binary: Path, directory: Path) -> None:
    """Each page has a server of its own, so none can lean on another."""
    check_code(page, binary, directory)
    (directory / "examples").symlink_to(ROOT / "examples")
    (directory / "node_modules").mkdir()
    (directory / "node_modules/snakepit-client").symlink_to(ROOT / "clients/typescript")
    serve = [binary, "--listen", "127.0.0.1:0", "--log-level", "warn"]
    with subprocess.Popen(serve, cwd=directory, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            run_commands(page, server.stdout.readline().split()[-1], binary, directory)
        finally:
            server.terminate()
    if page.name == "results.md":
        check_forged_roll_is_caught(directory)


def main(binary: Path) -> None:
    check_promised_tests()
    for page in [*PAGES, *(ROOT / name for name in OTHER_PAGES)]:
        check_links(page)
    for page in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            check_page(page, binary, Path(scratch))
        print(f"ok: {page.name}")
    with tempfile.TemporaryDirectory() as scratch:
        check_help_examples(binary, Path(scratch))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
