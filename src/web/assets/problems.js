// What a refusal means to whoever is looking at the page, and what they can do about it.

import { invitation } from "./address.js";
import { isolated } from "./dom.js";
import { sentence } from "./words.js";

const ASK_AGAIN = "Ask whoever sent it for a new one.";

const FOR_GUESTS = {
  KEY_REQUIRED: `This link does not work: it was not copied whole, or has been withdrawn. ${ASK_AGAIN}`,
  TOKEN_EXPIRED: `This link has expired. ${ASK_AGAIN}`,
  TOKEN_SCOPE: `This link is not for this page or this seat: it has been altered, or its game is gone. ${ASK_AGAIN}`,
  TOKEN_REVOKED: `The host has taken this seat away, so its link no longer works. ${ASK_AGAIN}`,
};

const FOR_ALL = {
  VERSION_MISMATCH: "The game had moved on, so that press did nothing. Look again before you play.",
  NOT_YOUR_TURN: "It is somebody else's turn.",
  PLAYER_EXISTS: "Somebody else has just taken this seat.",
  GAME_FULL: "Every seat is taken.",
  GAME_RANKED: "This game is ranked and has started, so nobody can join it.",
  GAME_PAUSED: "The game is paused.",
  GAME_FINISHED: "The game is over.",
  GAME_CANCELLED: "The game has been cancelled.",
};

const FIELD_PROBLEMS = [
  [/^required/, "Fill this in."],
  [/seated twice/, "Another player has this name. Change one of the two."],
  [/bytes are too many/, "This is too long. Shorten it."],
  [/control characters/, "Leave out tabs and line breaks."],
];

/** The server quotes people's text, which must not reorder the words around it. */
const plainly = (message) => sentence(message.replace(/"[^"]*"/g, isolated));

export const explainField = (problem) => FIELD_PROBLEMS.find(([sign]) => sign.test(problem))?.[1] ?? plainly(problem);

export const explain = ({ reason, message }) =>
  (invitation() && FOR_GUESTS[reason]) || FOR_ALL[reason] || plainly(message);
