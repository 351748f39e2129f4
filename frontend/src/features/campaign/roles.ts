import { msg } from "@lingui/core/macro";

export const ROLES = { player: msg`Player`, spectator: msg`Spectator`, gm: msg`GM` };
