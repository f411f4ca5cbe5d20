import { durationMs } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";
import { ErrorInfoSchema, RetryInfoSchema } from "../gen/google/rpc/error_details_pb.ts";

/** Why something was refused, by the server or by the app's own checks. Translated when shown. */
export class Failure extends Error {
  constructor(
    readonly reason: string,
    readonly metadata: Record<string, string> = {},
    readonly retryAfterMs?: number,
  ) {
    super(reason);
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    if (!(error instanceof ConnectError)) return new Failure("INTERNAL");
    const [info] = error.findDetails(ErrorInfoSchema);
    const delay = error.findDetails(RetryInfoSchema)[0]?.retryDelay;
    if (info) return new Failure(info.reason, info.metadata, delay && durationMs(delay));
    // Connect calls a reply that ends inside a message an internal error.
    const isCut = error.rawMessage.endsWith("incomplete envelope");
    return new Failure(isCut || NETWORK_CODES.has(error.code) ? "UNAVAILABLE" : "INTERNAL");
  }

  /** Whether trying again cannot help. */
  get isFinal(): boolean {
    return /NOT_FOUND|INVALID_|_DISABLED|DUEL_FULL|OWN_DUEL|NO_LEADERBOARD/.test(this.reason);
  }

  get serverIsAway(): boolean {
    return this.reason === "UNAVAILABLE" || this.reason === "DEADLINE_EXCEEDED";
  }
}

/** The codes that Connect gives to a failed fetch, a cut reply, a timeout or a proxy's error page. */
const NETWORK_CODES: ReadonlySet<Code> = new Set([
  Code.Unknown,
  Code.Unavailable,
  Code.DeadlineExceeded,
  Code.Canceled,
]);

/** Resolves to `undefined` when the call is refused for one of these expected reasons. */
export async function unless<T>(call: Promise<T>, ...reasons: string[]): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (reasons.includes(Failure.from(error).reason)) return undefined;
    throw error;
  }
}

/** Unwraps a message field that the API always sets, though protobuf cannot say so. */
export function required<T>(field: T | undefined): T {
  if (field === undefined) throw new Failure("INTERNAL");
  return field;
}
