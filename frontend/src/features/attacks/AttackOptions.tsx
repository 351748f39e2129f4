import { msg, t } from "@lingui/core/macro";
import { useEffect } from "react";
import { createPortal } from "react-dom";
import type { MakeAttack, Option } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Check, Field, SelectField } from "../../ui/Form";
import { commaList } from "../../ui/format";
import type { More } from "../turns/more";

export type Approach = Omit<
  MakeAttack,
  "type" | "attacker" | "target" | "hex" | "ground" | "attack" | "victims" | "dice" | "turn"
>;
type Value = Approach[keyof Approach];

interface Props {
  options: Option[];
  approach: Approach;
  /** The attacker and the target, who are no bystanders. */
  sides: number[];
  more: More;
  onChange(changes: Approach, group: Option["group"]): void;
}

const FOLDED = {
  Melee: { title: msg`Melee`, about: msg`Feint, Deceptive Attack, Extra Effort` },
  Ranged: { title: msg`Ranged`, about: msg`Cover, the line of fire` },
  Aim: { title: msg`Weapon or chink`, about: msg`Disarm, break, find a gap` },
  Situation: { title: msg`Situation`, about: msg`Facing, surprise, posture, speed` },
};

export const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);

/** The server says which options there are. This only draws them, under the turn’s More. */
export function AttackOptions({ options, approach, sides, more, onChange }: Props) {
  const { slot, setChosen } = more;
  const valueOf = (option: Option) => approach[option.field as keyof Approach];
  const control = (option: Option) => (
    <Control
      key={option.field}
      option={option}
      value={valueOf(option)}
      sides={sides}
      onChange={(value) => onChange({ [option.field]: value }, option.group)}
    />
  );
  const inGroup = (group: string) => options.filter((option) => option.group === group);
  const set = (some: Option[]) => commaList(some.flatMap((each) => summary(each, valueOf(each))));
  const chosen = set(options);
  useEffect(() => {
    setChosen(chosen);
    return () => setChosen("");
  }, [chosen, setChosen]);
  if (!slot) return null;
  return createPortal(
    <>
      <div className="options">
        {options.filter(({ group }) => group === "Maneuver").map(control)}
      </div>
      {Object.entries(FOLDED).map(
        ([group, { title, about }]) =>
          inGroup(group).length > 0 && (
            <Fold key={group} title={t(title)} note={set(inGroup(group)) || t(about)}>
              <div className="options">{inGroup(group).map(control)}</div>
            </Fold>
          ),
      )}
    </>,
    slot,
  );
}

function summary({ kind, label, titles }: Option, value: Value): string[] {
  if (value === undefined || (Array.isArray(value) && !value.length)) return [];
  if (kind === "choice") return [titles?.[String(value)] ?? label];
  return [kind === "number" ? `${label} ${value}` : label];
}

interface ControlProps {
  option: Option;
  value: Value;
  sides: number[];
  onChange(value: Value | string): void;
}

function Control({ option, value, sides, onChange }: ControlProps) {
  const { characters, encounter } = useTable().state;
  const labels = { label: option.label, hint: option.hint };
  switch (option.kind) {
    case "toggle":
      return (
        <Check
          {...labels}
          checked={Boolean(value)}
          onChange={() => onChange(value ? undefined : true)}
        />
      );
    case "number":
      return (
        <Field
          {...labels}
          type="number"
          inputMode="numeric"
          min={0}
          max={option.most}
          value={String(value ?? "")}
          onChange={(event) =>
            onChange(within(Math.round(Number(event.target.value)), option.most ?? 0) || undefined)
          }
        />
      );
    case "choice":
      return (
        <SelectField
          {...labels}
          value={String(value ?? "")}
          onChange={({ target }) => onChange(target.selectedIndex ? target.value : undefined)}
        >
          {Object.entries(option.choices ?? {}).map(([key, label], index) => (
            <option key={key} value={index ? key : ""}>
              {label}
            </option>
          ))}
        </SelectField>
      );
    case "fighters": {
      const chosen = Array.isArray(value) ? value.map(Number) : [];
      const others = encounter?.order.filter((id) => !sides.includes(id)) ?? [];
      const names = commaList(chosen.map((id) => characters[id]?.name));
      const toggled = (id: number) =>
        chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
      return (
        others.length > 0 && (
          <Fold title={option.label} note={names || option.hint}>
            <div className="row">
              {others.map((id) => (
                <Check
                  key={id}
                  label={characters[id]?.name ?? ""}
                  checked={chosen.includes(id)}
                  onChange={() => onChange(toggled(id))}
                />
              ))}
            </div>
          </Fold>
        )
      );
    }
  }
}
