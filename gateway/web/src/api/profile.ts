import type { User } from "../gen/bullscows/auth/v1/auth_pb.ts";
import { api } from "./clients.ts";
import { type Resource, useResource } from "./store.ts";

export function profileOf(player: User): Resource<{ user?: User }> {
  return { key: `profile ${player.username}`, load: (signal) => api.auth.getUser({}, { signal }) };
}

/** The player under their present names, which a backend may have changed since the login. */
export function useProfile(player: User): User {
  const { data } = useResource(profileOf(player));
  return data?.user ?? player;
}
