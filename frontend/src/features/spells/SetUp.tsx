import { onDemand } from "../../ui/onDemand";

export const SetUp = onDemand(() => import("./form/OwnersForm"));
