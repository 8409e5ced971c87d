from snakepit.v1 import ladders_pb2 as _ladders_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListBoardsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListBoardsResponse(_message.Message):
    __slots__ = ("presets",)
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    def __init__(self, presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ...) -> None: ...

class Preset(_message.Message):
    __slots__ = ("name", "board")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    name: str
    board: _ladders_pb2.Board
    def __init__(self, name: _Optional[str] = ..., board: _Optional[_Union[_ladders_pb2.Board, _Mapping]] = ...) -> None: ...

class AnalyzeBoardRequest(_message.Message):
    __slots__ = ("spec",)
    SPEC_FIELD_NUMBER: _ClassVar[int]
    spec: _ladders_pb2.LaddersSpec
    def __init__(self, spec: _Optional[_Union[_ladders_pb2.LaddersSpec, _Mapping]] = ...) -> None: ...

class AnalyzeBoardResponse(_message.Message):
    __slots__ = ("min_rolls", "shortest_path", "dead_end_cells", "warnings", "mean_rolls", "mean_turns", "turns_std_dev", "median_turns", "mode_turns", "turn_distribution", "cell_visits", "win_chances", "mean_game_turns", "ignores_captures", "unfinished_chance")
    MIN_ROLLS_FIELD_NUMBER: _ClassVar[int]
    SHORTEST_PATH_FIELD_NUMBER: _ClassVar[int]
    DEAD_END_CELLS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    MEAN_ROLLS_FIELD_NUMBER: _ClassVar[int]
    MEAN_TURNS_FIELD_NUMBER: _ClassVar[int]
    TURNS_STD_DEV_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_TURNS_FIELD_NUMBER: _ClassVar[int]
    MODE_TURNS_FIELD_NUMBER: _ClassVar[int]
    TURN_DISTRIBUTION_FIELD_NUMBER: _ClassVar[int]
    CELL_VISITS_FIELD_NUMBER: _ClassVar[int]
    WIN_CHANCES_FIELD_NUMBER: _ClassVar[int]
    MEAN_GAME_TURNS_FIELD_NUMBER: _ClassVar[int]
    IGNORES_CAPTURES_FIELD_NUMBER: _ClassVar[int]
    UNFINISHED_CHANCE_FIELD_NUMBER: _ClassVar[int]
    min_rolls: int
    shortest_path: _containers.RepeatedScalarFieldContainer[int]
    dead_end_cells: _containers.RepeatedScalarFieldContainer[int]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    mean_rolls: float
    mean_turns: float
    turns_std_dev: float
    median_turns: int
    mode_turns: int
    turn_distribution: _containers.RepeatedScalarFieldContainer[float]
    cell_visits: _containers.RepeatedScalarFieldContainer[float]
    win_chances: _containers.RepeatedScalarFieldContainer[float]
    mean_game_turns: float
    ignores_captures: bool
    unfinished_chance: float
    def __init__(self, min_rolls: _Optional[int] = ..., shortest_path: _Optional[_Iterable[int]] = ..., dead_end_cells: _Optional[_Iterable[int]] = ..., warnings: _Optional[_Iterable[str]] = ..., mean_rolls: _Optional[float] = ..., mean_turns: _Optional[float] = ..., turns_std_dev: _Optional[float] = ..., median_turns: _Optional[int] = ..., mode_turns: _Optional[int] = ..., turn_distribution: _Optional[_Iterable[float]] = ..., cell_visits: _Optional[_Iterable[float]] = ..., win_chances: _Optional[_Iterable[float]] = ..., mean_game_turns: _Optional[float] = ..., ignores_captures: _Optional[bool] = ..., unfinished_chance: _Optional[float] = ...) -> None: ...

class GenerateBoardRequest(_message.Message):
    __slots__ = ("width", "height", "snake_count", "ladder_count", "mean_turns", "dice", "rules", "seed")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    SNAKE_COUNT_FIELD_NUMBER: _ClassVar[int]
    LADDER_COUNT_FIELD_NUMBER: _ClassVar[int]
    MEAN_TURNS_FIELD_NUMBER: _ClassVar[int]
    DICE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    width: int
    height: int
    snake_count: int
    ladder_count: int
    mean_turns: float
    dice: _ladders_pb2.Dice
    rules: _ladders_pb2.Rules
    seed: str
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., snake_count: _Optional[int] = ..., ladder_count: _Optional[int] = ..., mean_turns: _Optional[float] = ..., dice: _Optional[_Union[_ladders_pb2.Dice, _Mapping]] = ..., rules: _Optional[_Union[_ladders_pb2.Rules, _Mapping]] = ..., seed: _Optional[str] = ...) -> None: ...

class GenerateBoardResponse(_message.Message):
    __slots__ = ("board", "mean_turns")
    BOARD_FIELD_NUMBER: _ClassVar[int]
    MEAN_TURNS_FIELD_NUMBER: _ClassVar[int]
    board: _ladders_pb2.Board
    mean_turns: float
    def __init__(self, board: _Optional[_Union[_ladders_pb2.Board, _Mapping]] = ..., mean_turns: _Optional[float] = ...) -> None: ...

class GetOddsRequest(_message.Message):
    __slots__ = ("game_id", "version")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    version: int
    def __init__(self, game_id: _Optional[str] = ..., version: _Optional[int] = ...) -> None: ...

class GetOddsResponse(_message.Message):
    __slots__ = ("version", "win_chances", "ignores_captures")
    class WinChancesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    VERSION_FIELD_NUMBER: _ClassVar[int]
    WIN_CHANCES_FIELD_NUMBER: _ClassVar[int]
    IGNORES_CAPTURES_FIELD_NUMBER: _ClassVar[int]
    version: int
    win_chances: _containers.ScalarMap[str, float]
    ignores_captures: bool
    def __init__(self, version: _Optional[int] = ..., win_chances: _Optional[_Mapping[str, float]] = ..., ignores_captures: _Optional[bool] = ...) -> None: ...
