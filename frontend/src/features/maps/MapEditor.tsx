import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { MapView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { translated } from "../../ui/labels";
import { PictureTool } from "./PictureTool";
import { type Tool, usePointer } from "./pointer";
import { TokenTool } from "./TokenTool";

const TOOLS: Record<Tool["kind"], MessageDescriptor> = {
  token: msg`Tokens`,
  wall: msg`Wall`,
  low_wall: msg`Low wall`,
  open: msg`Erase`,
  fog: msg`Fog`,
  clear: msg`Lift fog`,
  picture: msg`Picture`,
};

export default function MapEditor({ map }: { map: MapView }) {
  const { busy, act } = useTable();
  const { tool, setTool } = usePointer();
  if (!tool) return null;
  const { kind } = tool;

  return (
    <section className="panel stack" aria-label={t`Map tools`}>
      <div className="tools">
        {Object.entries(translated(TOOLS)).map(([each, label]) => (
          <button
            key={each}
            aria-pressed={each === kind}
            onClick={() =>
              each !== kind &&
              setTool({ ...tool, kind: each as Tool["kind"], alignment: undefined })
            }
          >
            {label}
          </button>
        ))}
      </div>
      {kind === "token" && <TokenTool map={map} tool={tool} />}
      {kind === "picture" && <PictureTool picture={map.picture} tool={tool} />}
      {kind !== "token" && kind !== "picture" && (
        <>
          <p className="muted">
            {t`Tap or drag over hexes. To pan, use two fingers or the right button.`}
          </p>
          <div className="row fields">
            <SelectField
              label={t`Brush`}
              value={tool.spread}
              onChange={({ target }) => setTool({ ...tool, spread: Number(target.value) })}
            >
              {[0, 1, 2, 4].map((spread) => (
                <option key={spread} value={spread}>
                  {t`${{ yards: 2 * spread + 1 }} yd wide`}
                </option>
              ))}
            </SelectField>
            {(kind === "fog" || kind === "clear") && (
              <button
                disabled={busy}
                onClick={() => act({ type: "paint_map", brush: kind, hexes: null })}
              >
                {kind === "fog" ? t`Fog it all` : t`Lift it all`}
              </button>
            )}
          </div>
        </>
      )}
    </section>
  );
}
