"""A directory on a disk that promises no more than POSIX does: only what was synced is sure to outlast the power."""

from pathlib import Path
from typing import NamedTuple

SECTOR = 512
DIRECTORY = "."


class Operation(NamedTuple):
    kind: str
    name: str
    offset: int
    data: bytes
    # Where its record begins in the trace.
    position: int


def read_trace(path: Path) -> list[Operation]:
    operations = []
    with path.open("rb") as trace:
        position = 0
        while line := trace.readline():
            kind, name, offset, length = line.decode().split()
            operations.append(Operation(kind, name, int(offset), trace.read(int(length)), position))
            position = trace.tell()
    return operations


def resize(content, size):
    content[size:] = b""
    content.extend(bytes(size - len(content)))


def write(content, offset, data):
    resize(content, max(len(content), offset))
    content[offset : offset + len(data)] = data


def sectors(offset, data):
    while data:
        length = SECTOR - offset % SECTOR
        yield offset, data[:length]
        offset += length
        data = data[length:]


class File:
    def __init__(self, content=b""):
        self.synced = bytes(content)
        self.unsynced = []

    def cached(self):
        """Returns what a process reads while the power stays on."""
        content = bytearray(self.synced)
        for operation in self.unsynced:
            if operation.kind == "truncate":
                resize(content, operation.offset)
            else:
                write(content, operation.offset, operation.data)
        return bytes(content)

    def sync(self):
        self.synced = self.cached()
        self.unsynced = []

    def after_cut(self, rng, share):
        """Returns the content if about this share of the unsynced sectors and truncations reached the disk."""
        content = bytearray(self.synced)
        for operation in self.unsynced:
            if operation.kind == "truncate":
                if rng.random() < share:
                    resize(content, operation.offset)
                continue
            growth = operation.offset + len(operation.data) - len(content)
            if growth > 0 and rng.random() < share:
                # The new size may arrive before the data, and show whatever was on the disk.
                content.extend(rng.choice([bytes, rng.randbytes])(growth))
            for offset, data in sectors(operation.offset, operation.data):
                if rng.random() < share:
                    write(content, offset, data)
                elif rng.random() < share:
                    write(content, offset, data[: rng.randrange(len(data))])
        return content


class Disk:
    def __init__(self, files=()):
        self.files = dict(files)
        self.synced_files = dict(files)
        # Each is a name with its new file, or with None if it was removed.
        self.unsynced_entries = []

    def apply(self, operation):
        match operation.kind:
            case "create":
                self.files[operation.name] = File()
                self.unsynced_entries.append((operation.name, self.files[operation.name]))
            case "remove":
                del self.files[operation.name]
                self.unsynced_entries.append((operation.name, None))
            case "sync" if operation.name == DIRECTORY:
                self.synced_files = dict(self.files)
                self.unsynced_entries = []
            case "sync":
                self.files[operation.name].sync()
            case _:
                self.files[operation.name].unsynced.append(operation)

    def cached(self):
        return {name: file.cached() for name, file in self.files.items()}

    def after_cut(self, rng):
        """Returns the disk as it is when the power comes back. Each file fares differently."""
        entries = self.synced_files | dict(entry for entry in self.unsynced_entries if rng.random() < 0.5)
        shares = [0, 0, 0.5, 0.9, 0.99, 1]
        return Disk({name: File(file.after_cut(rng, rng.choice(shares))) for name, file in entries.items() if file})
