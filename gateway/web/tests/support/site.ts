import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server as HttpServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { Server } from "./server.ts";

/** The secret needs escaping, as some providers' do. */
const CLIENT = { client_id: "bullscows", client_secret: "a secret: 100% +/=" };

export interface Site {
  url: string;
  issuer: string;
  /** The replica, 0 or 1, that took each call of AuthService. */
  calls: { rpc: string; replica: number }[];
}

async function listen(server: HttpServer): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** A certified OpenID Connect provider, whose login page believes whatever name is typed. */
function runProvider(server: HttpServer, issuer: string, redirectUrl: string): void {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [redirectUrl] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["signs the cookies of the provider"] },
    pkce: { required: () => true },
    claims: { openid: ["sub"], profile: ["preferred_username"] },
    conformIdTokenClaims: false,
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
  });
  const protocol = provider.callback();
  server.on("request", async (call, reply) => {
    if (!call.url?.startsWith("/interaction/")) return protocol(call, reply);
    if (call.method === "GET") {
      reply.setHeader("content-type", "text/html");
      return reply.end('<form method="post"><input name="who" aria-label="Employee"></form>');
    }
    const accountId = new URLSearchParams(await text(call)).get("who") ?? "";
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid profile");
    const result = accountId
      ? { login: { accountId }, consent: { grantId: await grant.save() } }
      : { error: "access_denied" };
    return provider.interactionFinished(call, reply, result);
  });
}

/** Sends the calls of AuthService to each replica in turn, and all else to the first. */
function balance(front: HttpServer, replicas: Server[], calls: Site["calls"]): void {
  front.on("request", (call, reply) => {
    const rpc = call.url?.split(".AuthService/")[1];
    const replica = rpc ? calls.length % replicas.length : 0;
    if (rpc) calls.push({ rpc, replica });
    const { method, headers } = call;
    const onward = request(`${replicas[replica]?.url}${call.url}`, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    onward.on("error", () => reply.destroy());
    reply.on("close", () => onward.destroy());
    call.pipe(onward);
  });
}

/** Two replicas behind one address at `localhost`, with the provider Acme, while `use` runs. */
export async function serveSite(use: (site: Site) => Promise<void>): Promise<void> {
  const [front, provider] = [createServer(), createServer()];
  const url = `http://localhost:${await listen(front)}`;
  const issuer = `http://127.0.0.1:${await listen(provider)}`;
  runProvider(provider, issuer, `${url}/login/acme`);
  const flags = [
    `--public-url=${url}`,
    "--oidc-name=Acme",
    `--oidc-issuer=${issuer}`,
    `--oidc-client-id=${CLIENT.client_id}`,
    `--oidc-client-secret=${CLIENT.client_secret}`,
  ];
  const calls: Site["calls"] = [];
  try {
    await new Server(flags).serve((first) =>
      new Server(first.replicaFlags()).serve((second) => {
        balance(front, [first, second], calls);
        return use({ url, issuer, calls });
      }),
    );
  } finally {
    for (const server of [front, provider]) server.close().closeAllConnections();
  }
}
