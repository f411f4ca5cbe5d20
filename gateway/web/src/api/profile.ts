import type { User } from "../gen/bullscows/auth/v1/auth_pb.ts";
import { api } from "./clients.ts";
import { useResource } from "./store.ts";

/** The player under their present names, which a backend may have changed since the login. */
export function useProfile(player: User): User {
  const { data } = useResource({
    key: `profile ${player.username}`,
    load: (signal) => api.auth.getUser({}, { signal }),
  });
  return data?.user ?? player;
}
