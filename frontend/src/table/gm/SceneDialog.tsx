import { useTable } from "../../live/table";
import { MapSize } from "../../map/MapSize";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Charge } from "./Charge";
import { Effects } from "./Effects";

export function SceneDialog({ onClose }: { onClose(): void }) {
  const { effects, map } = useTable().state;
  return (
    <Dialog title="The scene" onClose={onClose}>
      {!map && (
        <Fold title="A map" note="hexes, walls and fog" name="scene">
          <MapSize onDone={onClose} />
        </Fold>
      )}
      <Fold
        title="An explosion"
        note={map ? "by typed distances; or tap a hex" : "by typed distances"}
        name="scene"
      >
        <Charge onDone={onClose} />
      </Fold>
      <Fold title="Effects on everyone" name="scene" open>
        <Effects effects={effects} characters={[]} onPlaced={onClose} />
      </Fold>
    </Dialog>
  );
}
