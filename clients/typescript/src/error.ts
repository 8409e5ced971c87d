import { Code, ConnectError } from "@connectrpc/connect";
import { BadRequestSchema, ErrorInfoSchema } from "./gen/google/rpc/error_details_pb.js";
import { ErrorReason, ErrorReasonSchema } from "./gen/snakepit/v1/errors_pb.js";

/** Libraries and proxies report a broken connection under any of these. */
const BROKEN = [Code.Unknown, Code.Canceled, Code.Aborted, Code.Internal];

/** A call that has failed. Match on its `reason`; the message is for people. */
export class SnakepitError extends Error {
  override readonly name = "SnakepitError";
  readonly code: Code;
  /** UNSPECIFIED if there is none, or if it is from a later server. */
  readonly reason: ErrorReason;
  /** The reason as the server spelled it. It is empty if the server did not answer. */
  readonly reasonName: string;
  readonly metadata: Record<string, string>;
  /** With INVALID_FIELD, what is wrong with each field. */
  readonly fields: Record<string, string>;
  /** The same call may succeed later. */
  readonly isTransient: boolean;
  /** The call was a write, and it is not known whether it was made. */
  mayBeStored = false;
  /** Send the same write with this id to learn what became of it. */
  requestId = "";

  constructor(cause: unknown) {
    const error = ConnectError.from(cause);
    const [info] = error.findDetails(ErrorInfoSchema);
    super(`${error.rawMessage} (${info?.reason ?? Code[error.code]})`, { cause });
    this.code = error.code;
    this.reasonName = info?.reason ?? "";
    const known = ErrorReasonSchema.values.find((value) => value.localName === this.reasonName);
    this.reason = known?.number ?? ErrorReason.UNSPECIFIED;
    this.metadata = info?.metadata ?? {};
    const violations = error.findDetails(BadRequestSchema).flatMap((detail) => detail.fieldViolations);
    this.fields = Object.fromEntries(violations.map(({ field, description }) => [field, description]));
    // Connect calls a message that was cut short an invalid argument.
    const isCut = BROKEN.includes(error.code) || error.rawMessage.startsWith("protocol error");
    const isBroken = !info && isCut && !/certificate/i.test(error.rawMessage);
    this.isTransient = isBroken || error.code === Code.Unavailable || error.code === Code.DeadlineExceeded;
  }

  /** The feed cannot go on from that cursor: events are gone, or the store is not the one that it came from. */
  get isCursorLost(): boolean {
    return this.reason === ErrorReason.CURSOR_EXPIRED || "cursor" in this.fields;
  }
}
