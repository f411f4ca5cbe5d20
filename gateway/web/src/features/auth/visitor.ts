import { beginSession, user } from "../../api/session.ts";
import { createGuest } from "./calls.ts";

/** Makes a guest of a visitor who is not logged in. */
export async function ensurePlayer(signal: AbortSignal): Promise<void> {
  if (!user.peek()) await beginSession(await createGuest(signal));
}
