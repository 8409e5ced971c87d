import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from snakepit.v1 import ladders_pb2 as _ladders_pb2
from snakepit.v1 import snake_pb2 as _snake_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GAME_KIND_UNSPECIFIED: _ClassVar[GameKind]
    GAME_KIND_LADDERS: _ClassVar[GameKind]
    GAME_KIND_SNAKE: _ClassVar[GameKind]

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_LOBBY: _ClassVar[Phase]
    PHASE_PLAYING: _ClassVar[Phase]
    PHASE_PAUSED: _ClassVar[Phase]
    PHASE_FINISHED: _ClassVar[Phase]

class EndReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    END_REASON_UNSPECIFIED: _ClassVar[EndReason]
    END_REASON_REACHED_LAST_CELL: _ClassVar[EndReason]
    END_REASON_PLAYERS_LEFT: _ClassVar[EndReason]
    END_REASON_MOVE_LIMIT: _ClassVar[EndReason]
    END_REASON_HIT_WALL: _ClassVar[EndReason]
    END_REASON_HIT_SELF: _ClassVar[EndReason]
    END_REASON_GRID_FULL: _ClassVar[EndReason]
    END_REASON_CANCELLED: _ClassVar[EndReason]
    END_REASON_ABANDONED: _ClassVar[EndReason]
GAME_KIND_UNSPECIFIED: GameKind
GAME_KIND_LADDERS: GameKind
GAME_KIND_SNAKE: GameKind
PHASE_UNSPECIFIED: Phase
PHASE_LOBBY: Phase
PHASE_PLAYING: Phase
PHASE_PAUSED: Phase
PHASE_FINISHED: Phase
END_REASON_UNSPECIFIED: EndReason
END_REASON_REACHED_LAST_CELL: EndReason
END_REASON_PLAYERS_LEFT: EndReason
END_REASON_MOVE_LIMIT: EndReason
END_REASON_HIT_WALL: EndReason
END_REASON_HIT_SELF: EndReason
END_REASON_GRID_FULL: EndReason
END_REASON_CANCELLED: EndReason
END_REASON_ABANDONED: EndReason

class GameSpec(_message.Message):
    __slots__ = ("ladders", "snake", "group", "ranked", "seed", "redraw_after_undo", "max_moves", "metadata", "idle_timeout")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    LADDERS_FIELD_NUMBER: _ClassVar[int]
    SNAKE_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    RANKED_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    REDRAW_AFTER_UNDO_FIELD_NUMBER: _ClassVar[int]
    MAX_MOVES_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    IDLE_TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    ladders: _ladders_pb2.LaddersSpec
    snake: _snake_pb2.SnakeSpec
    group: str
    ranked: bool
    seed: str
    redraw_after_undo: bool
    max_moves: int
    metadata: _containers.ScalarMap[str, str]
    idle_timeout: _duration_pb2.Duration
    def __init__(self, ladders: _Optional[_Union[_ladders_pb2.LaddersSpec, _Mapping]] = ..., snake: _Optional[_Union[_snake_pb2.SnakeSpec, _Mapping]] = ..., group: _Optional[str] = ..., ranked: _Optional[bool] = ..., seed: _Optional[str] = ..., redraw_after_undo: _Optional[bool] = ..., max_moves: _Optional[int] = ..., metadata: _Optional[_Mapping[str, str]] = ..., idle_timeout: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class Game(_message.Message):
    __slots__ = ("game_id", "version", "phase", "end_reason", "spec", "ladders", "snake", "snake_body", "fairness", "create_time", "update_time", "game_uid", "imported", "idle_deadline")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    END_REASON_FIELD_NUMBER: _ClassVar[int]
    SPEC_FIELD_NUMBER: _ClassVar[int]
    LADDERS_FIELD_NUMBER: _ClassVar[int]
    SNAKE_FIELD_NUMBER: _ClassVar[int]
    SNAKE_BODY_FIELD_NUMBER: _ClassVar[int]
    FAIRNESS_FIELD_NUMBER: _ClassVar[int]
    CREATE_TIME_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    GAME_UID_FIELD_NUMBER: _ClassVar[int]
    IMPORTED_FIELD_NUMBER: _ClassVar[int]
    IDLE_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    version: int
    phase: Phase
    end_reason: EndReason
    spec: GameSpec
    ladders: _ladders_pb2.LaddersState
    snake: _snake_pb2.SnakeState
    snake_body: _containers.RepeatedCompositeFieldContainer[_snake_pb2.Cell]
    fairness: Fairness
    create_time: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    game_uid: str
    imported: bool
    idle_deadline: _timestamp_pb2.Timestamp
    def __init__(self, game_id: _Optional[str] = ..., version: _Optional[int] = ..., phase: _Optional[_Union[Phase, str]] = ..., end_reason: _Optional[_Union[EndReason, str]] = ..., spec: _Optional[_Union[GameSpec, _Mapping]] = ..., ladders: _Optional[_Union[_ladders_pb2.LaddersState, _Mapping]] = ..., snake: _Optional[_Union[_snake_pb2.SnakeState, _Mapping]] = ..., snake_body: _Optional[_Iterable[_Union[_snake_pb2.Cell, _Mapping]]] = ..., fairness: _Optional[_Union[Fairness, _Mapping]] = ..., create_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., game_uid: _Optional[str] = ..., imported: _Optional[bool] = ..., idle_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Fairness(_message.Message):
    __slots__ = ("commitment", "entropy", "seed")
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    ENTROPY_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    commitment: str
    entropy: str
    seed: str
    def __init__(self, commitment: _Optional[str] = ..., entropy: _Optional[str] = ..., seed: _Optional[str] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("game_id", "version", "time", "request_id", "phase", "end_reason", "ladders", "snake", "fairness", "game_uid", "group", "ranked", "metadata", "idle_deadline", "finish_time", "by_token", "created", "joined", "left", "started", "paused", "resumed", "rolled", "turn_skipped", "snake_moved", "undone", "deleted", "imported", "cancelled", "erased", "steered")
    class MetadataEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    END_REASON_FIELD_NUMBER: _ClassVar[int]
    LADDERS_FIELD_NUMBER: _ClassVar[int]
    SNAKE_FIELD_NUMBER: _ClassVar[int]
    FAIRNESS_FIELD_NUMBER: _ClassVar[int]
    GAME_UID_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    RANKED_FIELD_NUMBER: _ClassVar[int]
    METADATA_FIELD_NUMBER: _ClassVar[int]
    IDLE_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    FINISH_TIME_FIELD_NUMBER: _ClassVar[int]
    BY_TOKEN_FIELD_NUMBER: _ClassVar[int]
    CREATED_FIELD_NUMBER: _ClassVar[int]
    JOINED_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    STARTED_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    RESUMED_FIELD_NUMBER: _ClassVar[int]
    ROLLED_FIELD_NUMBER: _ClassVar[int]
    TURN_SKIPPED_FIELD_NUMBER: _ClassVar[int]
    SNAKE_MOVED_FIELD_NUMBER: _ClassVar[int]
    UNDONE_FIELD_NUMBER: _ClassVar[int]
    DELETED_FIELD_NUMBER: _ClassVar[int]
    IMPORTED_FIELD_NUMBER: _ClassVar[int]
    CANCELLED_FIELD_NUMBER: _ClassVar[int]
    ERASED_FIELD_NUMBER: _ClassVar[int]
    STEERED_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    version: int
    time: _timestamp_pb2.Timestamp
    request_id: str
    phase: Phase
    end_reason: EndReason
    ladders: _ladders_pb2.LaddersState
    snake: _snake_pb2.SnakeState
    fairness: Fairness
    game_uid: str
    group: str
    ranked: bool
    metadata: _containers.ScalarMap[str, str]
    idle_deadline: _timestamp_pb2.Timestamp
    finish_time: _timestamp_pb2.Timestamp
    by_token: bool
    created: Created
    joined: Joined
    left: Left
    started: Started
    paused: Paused
    resumed: Resumed
    rolled: _ladders_pb2.Rolled
    turn_skipped: TurnSkipped
    snake_moved: _snake_pb2.SnakeMoved
    undone: Undone
    deleted: Deleted
    imported: Imported
    cancelled: Cancelled
    erased: Erased
    steered: _snake_pb2.Steered
    def __init__(self, game_id: _Optional[str] = ..., version: _Optional[int] = ..., time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., request_id: _Optional[str] = ..., phase: _Optional[_Union[Phase, str]] = ..., end_reason: _Optional[_Union[EndReason, str]] = ..., ladders: _Optional[_Union[_ladders_pb2.LaddersState, _Mapping]] = ..., snake: _Optional[_Union[_snake_pb2.SnakeState, _Mapping]] = ..., fairness: _Optional[_Union[Fairness, _Mapping]] = ..., game_uid: _Optional[str] = ..., group: _Optional[str] = ..., ranked: _Optional[bool] = ..., metadata: _Optional[_Mapping[str, str]] = ..., idle_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., finish_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., by_token: _Optional[bool] = ..., created: _Optional[_Union[Created, _Mapping]] = ..., joined: _Optional[_Union[Joined, _Mapping]] = ..., left: _Optional[_Union[Left, _Mapping]] = ..., started: _Optional[_Union[Started, _Mapping]] = ..., paused: _Optional[_Union[Paused, _Mapping]] = ..., resumed: _Optional[_Union[Resumed, _Mapping]] = ..., rolled: _Optional[_Union[_ladders_pb2.Rolled, _Mapping]] = ..., turn_skipped: _Optional[_Union[TurnSkipped, _Mapping]] = ..., snake_moved: _Optional[_Union[_snake_pb2.SnakeMoved, _Mapping]] = ..., undone: _Optional[_Union[Undone, _Mapping]] = ..., deleted: _Optional[_Union[Deleted, _Mapping]] = ..., imported: _Optional[_Union[Imported, _Mapping]] = ..., cancelled: _Optional[_Union[Cancelled, _Mapping]] = ..., erased: _Optional[_Union[Erased, _Mapping]] = ..., steered: _Optional[_Union[_snake_pb2.Steered, _Mapping]] = ...) -> None: ...

class Created(_message.Message):
    __slots__ = ("spec",)
    SPEC_FIELD_NUMBER: _ClassVar[int]
    spec: GameSpec
    def __init__(self, spec: _Optional[_Union[GameSpec, _Mapping]] = ...) -> None: ...

class Joined(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: _ladders_pb2.Player
    def __init__(self, player: _Optional[_Union[_ladders_pb2.Player, _Mapping]] = ...) -> None: ...

class Left(_message.Message):
    __slots__ = ("player_id", "timed_out")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    timed_out: bool
    def __init__(self, player_id: _Optional[str] = ..., timed_out: _Optional[bool] = ...) -> None: ...

class Started(_message.Message):
    __slots__ = ("entropy",)
    ENTROPY_FIELD_NUMBER: _ClassVar[int]
    entropy: str
    def __init__(self, entropy: _Optional[str] = ...) -> None: ...

class Paused(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Resumed(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TurnSkipped(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class Undone(_message.Message):
    __slots__ = ("move_version", "restored_tail")
    MOVE_VERSION_FIELD_NUMBER: _ClassVar[int]
    RESTORED_TAIL_FIELD_NUMBER: _ClassVar[int]
    move_version: int
    restored_tail: _containers.RepeatedCompositeFieldContainer[_snake_pb2.Cell]
    def __init__(self, move_version: _Optional[int] = ..., restored_tail: _Optional[_Iterable[_Union[_snake_pb2.Cell, _Mapping]]] = ...) -> None: ...

class Cancelled(_message.Message):
    __slots__ = ("reason", "voided")
    REASON_FIELD_NUMBER: _ClassVar[int]
    VOIDED_FIELD_NUMBER: _ClassVar[int]
    reason: str
    voided: bool
    def __init__(self, reason: _Optional[str] = ..., voided: _Optional[bool] = ...) -> None: ...

class Erased(_message.Message):
    __slots__ = ("alias",)
    ALIAS_FIELD_NUMBER: _ClassVar[int]
    alias: str
    def __init__(self, alias: _Optional[str] = ...) -> None: ...

class Deleted(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Imported(_message.Message):
    __slots__ = ("spec",)
    SPEC_FIELD_NUMBER: _ClassVar[int]
    spec: GameSpec
    def __init__(self, spec: _Optional[_Union[GameSpec, _Mapping]] = ...) -> None: ...
