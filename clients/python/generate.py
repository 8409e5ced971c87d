"""Writes the messages, and a typed method for each call, from `proto/`. It needs `requirements-dev.txt`."""

import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    MethodDescriptorProto,
)

HERE = Path(__file__).resolve().parent
PROTO = HERE.parent.parent / "proto"
PACKAGE = HERE / "src/snakepit"
HEADING = "# Written by generate.py from proto/. Do not edit."
SCALARS = {
    FieldDescriptorProto.TYPE_BOOL: "bool",
    FieldDescriptorProto.TYPE_DOUBLE: "float",
    FieldDescriptorProto.TYPE_INT32: "int",
    FieldDescriptorProto.TYPE_INT64: "int",
    FieldDescriptorProto.TYPE_STRING: "str",
}
TIMES = {"Duration": "Duration | timedelta | str", "Timestamp": "Timestamp | datetime | str"}


def compile_protos() -> list[FileDescriptorProto]:
    shutil.rmtree(PACKAGE / "v1", ignore_errors=True)
    with tempfile.NamedTemporaryFile() as descriptors:
        outputs = [f"--python_out={PACKAGE.parent}", f"--pyi_out={PACKAGE.parent}", f"-o{descriptors.name}"]
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTO}", "--include_source_info", *outputs]
        subprocess.run([*protoc, *map(str, sorted(PROTO.glob("snakepit/v1/*.proto")))], check=True)
        return list(FileDescriptorSet.FromString(descriptors.read()).file)


def comment(file: FileDescriptorProto, *path: int) -> str:
    found = next(location for location in file.source_code_info.location if tuple(location.path) == path)
    return textwrap.dedent(found.leading_comments).strip()


def short(type_name: str) -> str:
    return type_name.rpartition(".")[2]


def annotation(field: FieldDescriptorProto) -> str:
    name = short(field.type_name)
    if field.type == field.TYPE_ENUM:
        return f"v1.{name} | str"
    if field.type == field.TYPE_MESSAGE:
        return TIMES.get(name, f"v1.{name} | Mapping[str, Any]")
    return SCALARS[field.type]


def method_source(path: str, method: MethodDescriptorProto, request: DescriptorProto, doc: str, is_async: bool) -> str:
    name = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in method.name).lstrip("_")
    parameters = "".join(f"{field.name}: {annotation(field)} | None = None, " for field in request.field)
    fields = ", ".join(f'"{field.name}": {field.name}' for field in request.field)
    reply = f"v1.{short(method.output_type)}"
    keyword, wait = ("async def", "await ") if is_async else ("def", "")
    docstring = textwrap.indent(f'"""{doc}"""\n', " " * 8) if doc else ""
    return (
        f"    {keyword} {name}(self, *, {parameters}timeout: float | None = None) -> {reply}:\n{docstring}"
        f"        request = build(v1.{request.name}(), {{{fields}}})\n"
        f'        return {wait}self._call("{path}", request, {reply}, timeout)\n'
    )


def calls_class(files: list[FileDescriptorProto], name: str, is_async: bool) -> str:
    messages = {message.name: message for file in files for message in file.message_type}
    keyword = "async def" if is_async else "def"
    source = f'''
class {name}(ABC):
    """The calls that have one request and one reply. A method's arguments are the fields of its request."""

    @abstractmethod
    {keyword} _call(self, path: str, request: Message, reply: type[M], timeout: float | None) -> M: ...
'''
    for file in files:
        for nth_service, service in enumerate(file.service):
            for nth, method in enumerate(service.method):
                if not method.client_streaming and not method.server_streaming:
                    doc = comment(file, file.SERVICE_FIELD_NUMBER, nth_service, service.METHOD_FIELD_NUMBER, nth)
                    path = f"/{file.package}.{service.name}/{method.name}"
                    source += method_source(path, method, messages[short(method.input_type)], doc, is_async)
    return source


def calls(files: list[FileDescriptorProto]) -> str:
    return f"""
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp

from . import v1
from ._messages import M, build

{calls_class(files, "Calls", is_async=False)}
{calls_class(files, "AsyncCalls", is_async=True)}"""


def reasons(files: list[FileDescriptorProto]) -> str:
    file = next(file for file in files if file.name.endswith("errors.proto"))
    enum = file.enum_type[0]
    source = 'from enum import IntEnum\n\nclass ErrorReason(IntEnum):\n    """Why a call was refused."""\n\n'
    for nth, value in enumerate(enum.value):
        doc = comment(file, file.ENUM_TYPE_FIELD_NUMBER, 0, enum.VALUE_FIELD_NUMBER, nth)
        source += f"    {value.name.removeprefix('ERROR_REASON_')} = {value.number}\n"
        source += f'    """{doc}"""\n' if doc else ""
    return source


def exports(files: list[FileDescriptorProto]) -> str:
    """Every message, enum and enum value, so that users need not know which file has it."""
    source = '"""The messages of `proto/snakepit/v1`."""\n'
    for file in files:
        names = [message.name for message in file.message_type] + [enum.name for enum in file.enum_type]
        names += [value.name for enum in file.enum_type for value in enum.value]
        source += "".join(f"from .{Path(file.name).stem}_pb2 import {name} as {name}\n" for name in names)
    return source


def main() -> None:
    files = compile_protos()
    written = {"v1/__init__.py": exports(files), "_calls.py": calls(files), "_reasons.py": reasons(files)}
    for name, source in written.items():
        (PACKAGE / name).write_text(f"{HEADING}\n{source}")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", "--no-cache", *written], cwd=PACKAGE, check=True)


if __name__ == "__main__":
    main()
