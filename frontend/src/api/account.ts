import { useQuery } from "@tanstack/react-query";
import { api, queries, Refused, reread, unwrap } from "./client";

/** Null when nobody is logged in. */
export function useAccount() {
  return useQuery({
    queryKey: ["account"],
    staleTime: 60_000,
    queryFn: () =>
      unwrap(api.GET("/api/v1/auth/account")).catch((error: unknown) => {
        if (error instanceof Refused && error.problem.status === 401) return null;
        throw error;
      }),
  });
}

/** Nothing that one user fetched may be shown to the next. */
export function changeUser(): Promise<void> {
  queries.removeQueries({ predicate: (query) => query.queryKey[0] !== "account" });
  return reread("account");
}
