import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SnakeSpec(_message.Message):
    __slots__ = ("width", "height", "food", "player_id", "tick")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    FOOD_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TICK_FIELD_NUMBER: _ClassVar[int]
    width: int
    height: int
    food: FoodList
    player_id: str
    tick: _duration_pb2.Duration
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., food: _Optional[_Union[FoodList, _Mapping]] = ..., player_id: _Optional[str] = ..., tick: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class FoodList(_message.Message):
    __slots__ = ("cells",)
    CELLS_FIELD_NUMBER: _ClassVar[int]
    cells: _containers.RepeatedCompositeFieldContainer[Cell]
    def __init__(self, cells: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ...) -> None: ...

class Cell(_message.Message):
    __slots__ = ("row", "col")
    ROW_FIELD_NUMBER: _ClassVar[int]
    COL_FIELD_NUMBER: _ClassVar[int]
    row: int
    col: int
    def __init__(self, row: _Optional[int] = ..., col: _Optional[int] = ...) -> None: ...

class SnakeState(_message.Message):
    __slots__ = ("head", "length", "score", "food", "move_count", "step_deadline", "player_id", "turns")
    HEAD_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    FOOD_FIELD_NUMBER: _ClassVar[int]
    MOVE_COUNT_FIELD_NUMBER: _ClassVar[int]
    STEP_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    head: Cell
    length: int
    score: int
    food: Cell
    move_count: int
    step_deadline: _timestamp_pb2.Timestamp
    player_id: str
    turns: str
    def __init__(self, head: _Optional[_Union[Cell, _Mapping]] = ..., length: _Optional[int] = ..., score: _Optional[int] = ..., food: _Optional[_Union[Cell, _Mapping]] = ..., move_count: _Optional[int] = ..., step_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., player_id: _Optional[str] = ..., turns: _Optional[str] = ...) -> None: ...

class SnakeMoved(_message.Message):
    __slots__ = ("path", "heads", "timed_out")
    PATH_FIELD_NUMBER: _ClassVar[int]
    HEADS_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    path: str
    heads: _containers.RepeatedCompositeFieldContainer[Cell]
    timed_out: bool
    def __init__(self, path: _Optional[str] = ..., heads: _Optional[_Iterable[_Union[Cell, _Mapping]]] = ..., timed_out: _Optional[bool] = ...) -> None: ...

class Steered(_message.Message):
    __slots__ = ("turns",)
    TURNS_FIELD_NUMBER: _ClassVar[int]
    turns: str
    def __init__(self, turns: _Optional[str] = ...) -> None: ...
