"""Reads a result from a game or an event."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from . import v1


class WhyNot(StrEnum):
    """Why a game does not count."""

    UNFINISHED = "unfinished"
    """It may yet."""
    DELETED = "deleted"
    """It was deleted before its end."""
    CANCELLED = "cancelled"
    """By CancelGame, perhaps after it had a result."""
    ABANDONED = "abandoned"
    UNRANKED = "unranked"
    """It has a winner or a score, but it is not ranked, or was imported."""


@dataclass(frozen=True)
class Result:
    """Who won, or why the game does not count."""

    why_not: WhyNot | None
    winner_id: str | None = None
    ranks: Mapping[str, int] = field(default_factory=dict)
    """By player id. One who left before the first roll has none, and is owed their stake."""
    score: int | None = None
    """For Snake."""

    @property
    def counts(self) -> bool:
        return self.why_not is None

    @classmethod
    def of(cls, state: v1.Game | v1.Event) -> Self:
        if state.phase != v1.PHASE_FINISHED:
            is_deleted = isinstance(state, v1.Event) and state.HasField("deleted")
            return cls(WhyNot.DELETED if is_deleted else WhyNot.UNFINISHED)
        if state.end_reason == v1.END_REASON_CANCELLED:
            return cls(WhyNot.CANCELLED)
        if state.end_reason == v1.END_REASON_ABANDONED:
            return cls(WhyNot.ABANDONED)
        is_ranked = state.ranked if isinstance(state, v1.Event) else state.spec.ranked and not state.imported
        return cls(
            why_not=None if is_ranked else WhyNot.UNRANKED,
            winner_id=state.ladders.winner_id or None,
            ranks={player.id: player.rank for player in state.ladders.players if player.rank},
            score=state.snake.score if state.HasField("snake") else None,
        )
