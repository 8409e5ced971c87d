import { EndReason, type Event, type Game, Phase } from "./gen/snakepit/v1/game_pb.js";

/**
 * Why a game does not count. One that is "deleted" was so before its end, and one that is "cancelled" may have had a
 * result. One that is "unranked", as an imported game is, still has its winner or score.
 */
export type WhyNot = "unfinished" | "deleted" | "cancelled" | "abandoned" | "unranked";

/** Who won, or why the game does not count. */
export interface Result {
  counts: boolean;
  whyNot?: WhyNot;
  winnerId?: string;
  /** By player id. One who left before the first roll has none, and is owed their stake. */
  ranks: Map<string, number>;
  /** For Snake. */
  score?: number;
}

export function resultOf(latest: Game | Event): Result {
  const isEvent = latest.$typeName === "snakepit.v1.Event";
  const none = (whyNot: WhyNot): Result => ({ counts: false, whyNot, ranks: new Map() });
  if (latest.phase !== Phase.FINISHED)
    return none(isEvent && latest.change.case === "deleted" ? "deleted" : "unfinished");
  if (latest.endReason === EndReason.CANCELLED) return none("cancelled");
  if (latest.endReason === EndReason.ABANDONED) return none("abandoned");
  const counts = isEvent ? latest.ranked : Boolean(latest.spec?.ranked) && !latest.imported;
  const { state } = latest;
  const ladders = state.case === "ladders" ? state.value : undefined;
  return {
    counts,
    whyNot: counts ? undefined : "unranked",
    winnerId: ladders?.winnerId || undefined,
    ranks: new Map(ladders?.players.filter(({ rank }) => rank > 0).map(({ id, rank }) => [id, rank])),
    score: state.case === "snake" ? state.value.score : undefined,
  };
}
