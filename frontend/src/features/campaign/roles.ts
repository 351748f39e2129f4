export const ROLES = { player: "Player", spectator: "Spectator", gm: "GM" } as const;
