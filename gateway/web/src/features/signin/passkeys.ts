// The browser's side of WebAuthn.
import { openApi } from "../../api/clients.ts";
import { Failure } from "../../api/failure.ts";
import type { NewLogin } from "../../api/session.ts";
import { replacingCookie } from "../../api/tokens.ts";

async function asJson(asked: Promise<Credential | null>): Promise<string> {
  try {
    return JSON.stringify(await asked);
  } catch (error) {
    // Browsers do not tell a refusal from a timeout, or from having no passkey.
    const isKnown = error instanceof DOMException && error.name === "InvalidStateError";
    throw new Failure(isKnown ? "CREDENTIAL_TAKEN" : "NO_PASSKEY");
  }
}

export function createPasskey(optionsJson: string, signal: AbortSignal): Promise<string> {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(JSON.parse(optionsJson));
  return asJson(navigator.credentials.create({ publicKey, signal }));
}

/** An answer works once, so after a lost reply the player is asked to try again. */
export async function logInWithPasskey(signal: AbortSignal, userId = ""): Promise<NewLogin> {
  const { optionsJson } = await openApi.auth.beginPasskeyLogin({}, { signal });
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(JSON.parse(optionsJson));
  const passkeyJson = await asJson(navigator.credentials.get({ publicKey, signal }));
  const request = { passkeyJson, userId, useCookie: true };
  return replacingCookie(() => openApi.auth.loginWithPasskey(request));
}
