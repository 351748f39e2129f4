import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { onDemand } from "../../ui/onDemand";

const Mounts = onDemand(() => import("./Mounts"));

/** For whoever has something to ride, or is on it. */
export function MountsFold({ name }: { name?: string }) {
  const own = Object.values(useTable().state.characters).filter((each) => each.controls);
  return (
    (own.length > 1 || own.some((each) => each.seat)) && (
      <Fold title={t`Mounts`} note={t`who rides what`} name={name}>
        <Mounts />
      </Fold>
    )
  );
}
