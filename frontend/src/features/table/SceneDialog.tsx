import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Form } from "../../ui/Form";
import { Charge } from "../blasts/Charge";
import { CallContest } from "../contests/CallContest";
import { Effects } from "../effects/Effects";
import { MapSize } from "../maps/MapSize";

export function SceneDialog({ onClose }: { onClose(): void }) {
  const { state, send } = useTable();
  const { effects, map } = state;
  return (
    <Dialog title="The scene" onClose={onClose}>
      <Fold
        title={map ? "The map" : "A map"}
        note={map ? "resize it, or put it away" : "hexes, walls and fog"}
        name="scene"
      >
        <MapSize onDone={onClose} />
        {map && (
          <Form
            submit="Put the map away"
            onSubmit={() => send({ type: "remove_map" }).then(onClose)}
          />
        )}
      </Fold>
      <Fold
        title="An explosion"
        note={map ? "by typed distances; or tap a hex" : "by typed distances"}
        name="scene"
      >
        <Charge onDone={onClose} />
      </Fold>
      <Fold title="A contest" note="between any two scores" name="scene">
        <CallContest onDone={onClose} />
      </Fold>
      <Fold title="Effects on the scene" name="scene" open>
        <Effects effects={effects} characters={[]} onPlaced={onClose} />
      </Fold>
    </Dialog>
  );
}
