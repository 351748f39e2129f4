import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Area } from "../../api/schema.generated";
import { Field, SelectField, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { ResistanceFields, resistanceOf, SymptomFields, symptomsOf } from "../effects/EffectFields";

/** A circle's radius or a cone's length. The center hex is a radius's first yard, but not one of `yards`. */
const sizeOf = ({ shape, yards = 1 }: Area) => (shape === "cone" ? yards : yards + 1);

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
    resist: resistanceOf(values, "area."),
    symptoms: symptomsOf(values, "area."),
  };
  const size = values.number("area.yards") ?? 1;
  return {
    shape,
    yards: shape === "cone" ? size : size - 1,
    width: values.number("area.width"),
    lingers: name ? lingers : null,
    lasts: name && isRolled ? lasts : null,
  };
}

export function areaText(area: Area): string {
  const { shape, width = 1 } = area;
  const yards = sizeOf(area);
  return shape === "cone" ? t`cone, ${yards} by ${width} yd` : t`radius ${yards} yd`;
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
        <SelectField
          label={t`It fills`}
          name="area.shape"
          value={shape}
          onChange={({ target }) => setShape(target.value)}
        >
          <option value="">{t`No area`}</option>
          <option value="circle">{t`A circle`}</option>
          {aimed && <option value="cone">{t`A cone`}</option>}
        </SelectField>
        {shape && (
          <Field
            label={shape === "cone" ? t`Yards long` : t`Radius in yards (1 is one hex)`}
            name="area.yards"
            defaultValue={from ? sizeOf(from) : 2}
            {...yards}
            min={1}
          />
        )}
        {shape === "cone" && (
          <Field
            label={t`Yards wide`}
            name="area.width"
            defaultValue={from?.width ?? 1}
            {...yards}
          />
        )}
      </div>
      {shape && (
        <div className="row fields">
          <input type="hidden" name="area.lingers" value={JSON.stringify(lingers ?? {})} />
          <Field
            label={t`It leaves`}
            name="area.name"
            placeholder={t`nothing`}
            maxLength={100}
            defaultValue={lingers?.name}
          />
          <Field
            label={t`For seconds`}
            name="area.lasts"
            placeholder={t`10, or 2d`}
            pattern="\d.*"
            defaultValue={from?.lasts ?? lingers?.seconds ?? ""}
          />
          <Field
            label={t`Harm a second`}
            name="area.harm"
            placeholder={verbatim("1d burn")}
            defaultValue={lingers?.harm ?? ""}
          />
          <Field
            label={t`Sight`}
            name="area.sight"
            type="number"
            placeholder="-10"
            defaultValue={lingers?.sight}
          />
        </div>
      )}
      {shape && (
        <>
          <div className="row">
            <SymptomFields from={lingers} prefix="area." />
          </div>
          <div className="row fields">
            <ResistanceFields from={lingers?.resist} prefix="area." />
          </div>
        </>
      )}
    </>
  );
}
