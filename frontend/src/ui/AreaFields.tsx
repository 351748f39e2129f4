import { useState } from "react";
import type { Area } from "../api/schema.generated";
import { Field, Select, type Values } from "./Form";

export function areaOf(values: Values): Area | null {
  const shape = values.text("area.shape") as Area["shape"] | "";
  if (!shape) return null;
  const [name, lasts] = [values.text("area.name"), values.text("area.lasts").trim()];
  const isRolled = /d/i.test(lasts);
  const lingers = {
    ...(JSON.parse(values.text("area.lingers") || "{}") as Area["lingers"]),
    name,
    seconds: lasts && !isRolled ? Number(lasts) : null,
    harm: values.text("area.harm") || null,
    sight: values.number("area.sight") ?? 0,
  };
  return {
    shape,
    yards: values.number("area.yards"),
    width: values.number("area.width"),
    lingers: name ? lingers : null,
    lasts: name && isRolled ? lasts : null,
  };
}

export function areaText({ shape, yards = 1, width = 1 }: Area): string {
  return shape === "cone" ? `cone, ${yards} by ${width} yd` : `area, ${yards} yd`;
}

interface Props {
  from?: Area | null;
  /** Only an attack can be a cone. */
  aimed?: boolean;
}

export function AreaFields({ from, aimed }: Props) {
  const [shape, setShape] = useState(from ? (from.shape ?? "circle") : "");
  const lingers = from?.lingers;
  const yards = { type: "number", inputMode: "numeric", min: 0, required: true } as const;
  return (
    <>
      <div className="row fields">
        <Select
          label="It fills"
          name="area.shape"
          value={shape}
          onChange={({ target }) => setShape(target.value)}
        >
          <option value="">No area</option>
          <option value="circle">A circle</option>
          {aimed && <option value="cone">A cone</option>}
        </Select>
        {shape && (
          <Field
            label={shape === "cone" ? "Yards long" : "Yards from its center"}
            name="area.yards"
            defaultValue={from ? (from.yards ?? 1) : 2}
            {...yards}
          />
        )}
        {shape === "cone" && (
          <Field label="Yards wide" name="area.width" defaultValue={from?.width ?? 1} {...yards} />
        )}
      </div>
      {shape && (
        <div className="row fields">
          <input type="hidden" name="area.lingers" value={JSON.stringify(lingers ?? {})} />
          <Field
            label="It leaves"
            name="area.name"
            placeholder="nothing"
            maxLength={100}
            defaultValue={lingers?.name}
          />
          <Field
            label="For seconds"
            name="area.lasts"
            placeholder="10, or 2d"
            pattern="\d.*"
            defaultValue={from?.lasts ?? lingers?.seconds ?? ""}
          />
          <Field
            label="Harm a second"
            name="area.harm"
            placeholder="1d burn"
            defaultValue={lingers?.harm ?? ""}
          />
          <Field
            label="Sight"
            name="area.sight"
            type="number"
            placeholder="-10"
            defaultValue={lingers?.sight}
          />
        </div>
      )}
    </>
  );
}
