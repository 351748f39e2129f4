import { t } from "@lingui/core/macro";
import { useId } from "react";
import type { KeyChoice, NamedChoice, TraitVocabulary } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Check, Field, SelectField } from "../../ui/Form";
import { capitalized, commaList } from "../../ui/format";
import { choicesFor, type Element, familiesOf, fitted, heals } from "./elements";
import { FactPicker } from "./FactPicker";
import type { Verdict } from "./queries";

interface Props {
  element: Element;
  number: number;
  vocabulary: TraitVocabulary;
  verdict?: Verdict;
  /** An effect has no level and no switch, and is on no sheet. */
  inEffect?: boolean;
  onChange(element: Element): void;
  onRemove(): void;
}

type Typing = { target: { value: string } };

/** The props of the control for each of an element's fields. */
function controlsOf({ element, vocabulary, verdict, onChange }: Props, faultId: string) {
  const now = (field: string) => (element as Record<string, unknown>)[field];
  const changed = (field: string, value: unknown) => ({ ...element, [field]: value });
  const set = (field: string, value: unknown) => onChange(changed(field, value));
  const marks = (field: string) =>
    verdict?.field === field && { "aria-invalid": true, "aria-errormessage": faultId };
  const text = (field: string) => ({
    ...marks(field),
    value: String(now(field) ?? ""),
    onChange: ({ target }: Typing) => set(field, target.value || undefined),
  });
  return {
    text,
    key: (field: string) => ({
      ...text(field),
      onChange: ({ target }: Typing) => onChange(fitted(changed(field, target.value), vocabulary)),
    }),
    /** Left empty, it counts as `blank`. */
    number: (field: string, blank?: number) => ({
      ...marks(field),
      type: "number",
      defaultValue: String(now(field) ?? blank ?? ""),
      onChange: ({ target }: Typing) => set(field, target.value ? Number(target.value) : blank),
    }),
    check: (field: string) => ({
      ...marks(field),
      checked: Boolean(now(field)),
      onChange: ({ target }: { target: { checked: boolean } }) => set(field, target.checked),
    }),
    facts: (part: "all" | "any" | "none") => ({
      ...marks(`when.${part}`),
      families: familiesOf(element, vocabulary),
      chosen: element.when?.[part] ?? [],
      onChoose: (facts: string[]) => set("when", { ...element.when, [part]: facts }),
    }),
  };
}

type Controls = ReturnType<typeof controlsOf>;
type Parts = Pick<Props, "element" | "vocabulary" | "inEffect"> & { controls: Controls };

export function ElementFields(props: Props) {
  const { element, number, vocabulary, verdict, inEffect, onRemove } = props;
  const faultId = useId();
  const controls = controlsOf(props, faultId);
  const isCounted = element.kind === "bonus" && element.in_sheet;
  const more = commaList([
    element.when?.all?.length && t`further limits`,
    element.switched && t`switched`,
    isCounted && t`in the sheet`,
  ]);
  const isFaultFolded = ["when.all", "switched", "in_sheet"].includes(verdict?.field ?? "");
  return (
    <fieldset className="element stack" aria-label={t`Element ${number}`}>
      <div className="row top-aligned">
        <output className="grow">{verdict?.sentence ?? "…"}</output>
        <button type="button" className="quiet" onClick={onRemove}>
          {t`Remove`}
        </button>
      </div>
      <OwnFields {...{ element, vocabulary, inEffect, controls }} />
      <div className="pair">
        <FactPicker label={t`Only for`} blank={t`Anything`} {...controls.facts("any")} />
        <FactPicker label={t`Except for`} blank={t`Nothing`} {...controls.facts("none")} />
      </div>
      {verdict?.fault && (
        <p id={faultId} className="alert" role="alert">
          {capitalized(verdict.fault)}
        </p>
      )}
      <Fold title={t`More`} note={more} open={isFaultFolded || undefined}>
        <FactPicker
          label={t`And only if`}
          hint={t`All of these must be true. Under “Only for”, any one will do.`}
          blank={t`Always`}
          {...controls.facts("all")}
        />
        {!inEffect && (
          <Check
            label={t`Only while switched on`}
            hint={t`The trait gets a switch, for a rage or for sunlight.`}
            {...controls.check("switched")}
          />
        )}
        {!inEffect && element.kind === "bonus" && (
          <Check
            label={t`The sheet’s figures count this already`}
            hint={t`It is then not added again.`}
            {...controls.check("in_sheet")}
          />
        )}
      </Fold>
    </fieldset>
  );
}

function OwnFields(parts: Parts) {
  const { element, vocabulary, controls } = parts;
  const { key, number, check, text } = controls;
  const where = (label: string, field: string) => (
    <SelectField label={label} {...key(field)}>
      <Grouped choices={choicesFor(element, vocabulary)} />
    </SelectField>
  );
  switch (element.kind) {
    case "bonus":
      return (
        <>
          <div className="figures">
            {where(t`What it changes`, "at")}
            <Field label={t`By`} {...number("value", 0)} />
          </div>
          {!parts.inEffect && (
            <Check label={t`For each level of the trait`} {...check("per_level")} />
          )}
        </>
      );
    case "scale":
      return (
        <div className="figures">
          {where(t`What it changes`, "at")}
          <Field label={t`Times`} {...number("times", 1)} />
          <Field label={t`Divided by`} {...number("over", 1)} />
        </div>
      );
    case "limit":
      return (
        <div className="figures">
          {where(t`What it limits`, "at")}
          <Field label={t`At least`} {...number("least")} />
          <Field label={t`At most`} {...number("most")} />
        </div>
      );
    case "flag":
      return where(t`What is true of him`, "flag");
    case "periodic":
      return (
        <>
          <div className="pair">
            {heals(element) && <Field label={t`HP healed`} min={1} {...number("heal", 1)} />}
            <Field label={t`Seconds between times`} {...number("every", 1)} />
          </div>
          {!heals(element) && <Outcome {...parts} />}
        </>
      );
    case "grant":
      return (
        <>
          {where(t`When`, "on")}
          <Outcome {...parts} />
        </>
      );
    case "reminder":
      return (
        <>
          {where(t`When`, "on")}
          <Field label={t`What you are told`} maxLength={4000} {...text("text")} />
          <Check label={t`Only once in a fight`} {...check("once")} />
        </>
      );
  }
}

function Outcome({ element, vocabulary, controls: { text, number, check } }: Parts) {
  if (element.kind !== "grant" && element.kind !== "periodic") return null;
  const { rolls, conditions, statuses } = vocabulary;
  const { roll, modifier, cap, otherwise, harm, ignores_dr } = element;
  const condition = (label: string, field: string, choices: NamedChoice[]) => (
    <SelectField label={label} {...text(field)}>
      <option value="">{t`None`}</option>
      <Choices of={choices} />
    </SelectField>
  );
  const gifts = [...statuses, ...conditions];
  return (
    <>
      <div className="figures">
        <SelectField label={t`He rolls`} {...text("roll")}>
          <option value="">{t`No roll`}</option>
          <Choices of={rolls} />
        </SelectField>
        {Boolean(roll || modifier) && <Field label={t`Modifier`} {...number("modifier", 0)} />}
        {Boolean(roll || cap) && <Field label={t`At most`} {...number("cap")} />}
      </div>
      <div className="figures">
        {condition(roll ? t`If he fails, he gets` : t`He gets`, "gives", gifts)}
        <Field label={t`Damage`} placeholder="1d" maxLength={100} {...text("harm")} />
        <Field label={t`FP lost`} maxLength={100} {...text("fp")} />
      </div>
      {(harm || ignores_dr) && <Check label={t`It ignores DR`} {...check("ignores_dr")} />}
      <div className="pair">
        {(roll || otherwise) && condition(t`If he succeeds, he gets`, "otherwise", gifts)}
        {condition(roll ? t`If he succeeds, he is rid of` : t`He is rid of`, "cures", conditions)}
      </div>
    </>
  );
}

function Choices({ of }: { of: NamedChoice[] }) {
  return of.map(({ id, name }) => (
    <option key={id} value={id}>
      {capitalized(name)}
    </option>
  ));
}

function Grouped({ choices }: { choices: KeyChoice[] }) {
  return [...new Set(choices.map(({ group }) => group))].map((group) => {
    const options = <Choices key="" of={choices.filter((each) => each.group === group)} />;
    return group ? (
      <optgroup key={group} label={group}>
        {options}
      </optgroup>
    ) : (
      options
    );
  });
}
