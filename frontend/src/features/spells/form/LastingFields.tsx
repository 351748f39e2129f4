import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useCatalog } from "../../../api/catalog";
import type { TraitVocabulary } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Fold } from "../../../ui/Fold";
import { SelectField } from "../../../ui/Form";
import { capitalized } from "../../../ui/format";
import { translated, verbatim } from "../../../ui/labels";
import { Options } from "../../../ui/Options";
import { ATTRIBUTES, SYMPTOMS } from "../../effects/EffectFields";
import { EFFECT_NUMBERS, grouped } from "../../effects/words";
import { ElementList } from "../../traits/ElementList";
import { FactPicker } from "../../traits/FactPicker";
import { useVocabulary } from "../../traits/queries";
import { Figure, Several, Switch, useDraft, Words } from "./controls";
import { hasAny } from "./draft";

/** What it leaves on its subject, or on the ground. */
export function LastingFields({ name }: { name: string }) {
  const { effect } = useDraft().does;
  const vocabulary = useVocabulary();
  return (
    <Fold title={t`Lasting effect`} note={hasAny(effect) ? effect?.name || name : undefined}>
      <Condition vocabulary={vocabulary} />
      <div className="numbers">
        {Object.entries(translated(EFFECT_NUMBERS)).map(([key, label]) => (
          <Figure key={key} at={`use.effect.${key}`} label={label} placeholder="+0" />
        ))}
      </div>
      <div className="row">
        <Switch at="use.effect.no_action" label={t`Cannot act`} />
        <Switch at="use.effect.no_defense" label={t`Cannot defend`} />
        <Switch at="use.effect.blind" label={t`Cannot see`} />
      </div>
      {vocabulary && <Elements key={effect?.entry} vocabulary={vocabulary} />}
      <div className="row fields wide">
        <Figure
          at="use.points_per_level"
          label={t`Energy for each level`}
          hint={t`With 2, a casting with 6 energy triples its bonuses and penalties.`}
        />
        <MostLevels />
      </div>
      <Switch at="use.one_defense" label={t`It ends after one defense`} />
      <Harm />
      <Fold title={t`More about the effect`}>
        <Particulars {...{ name, vocabulary }} />
      </Fold>
    </Fold>
  );
}

function MostLevels() {
  return (
    <Figure
      at="use.most_levels"
      applies={useDraft().does.points_per_level}
      label={t`Most levels`}
      hint={t`Or the caster’s Magery, if that is higher.`}
    />
  );
}

function Condition({ vocabulary }: { vocabulary?: TraitVocabulary }) {
  const { does, set } = useDraft();
  const { effects = [], conditions = [] } = useCatalog() ?? {};
  const entry = does.effect?.entry ?? "";
  const isUnlisted = entry && !conditions.some((each) => each.entry === entry);

  function choose(id: string) {
    const found = effects.find((each) => each.entry === id);
    set("use.effect", found && { ...found, seconds: undefined });
  }

  return (
    <SelectField
      label={t`Named condition`}
      hint={t`Choosing one fills in the effect anew.`}
      value={entry}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">{t`None`}</option>
      {isUnlisted && (
        <option value={entry}>
          {capitalized(vocabulary?.conditions.find(({ id }) => id === entry)?.name ?? entry)}
        </option>
      )}
      {grouped(conditions).map(({ title, members }) => (
        <optgroup key={title} label={title}>
          <Options of={Object.fromEntries(members.map(({ entry, name }) => [entry, name]))} />
        </optgroup>
      ))}
    </SelectField>
  );
}

/** An effect needs no switch to begin or end. Only the GM may ask about its bearer. */
function forAnEffect(vocabulary: TraitVocabulary, isGm: boolean): TraitVocabulary {
  const moments = vocabulary.moments.map((each) => ({ ...each, switched: false }));
  const families = vocabulary.families.filter(({ id }) => isGm || !["has", "self"].includes(id));
  return { ...vocabulary, moments, families };
}

function Elements({ vocabulary }: { vocabulary: TraitVocabulary }) {
  const { does, checked, set } = useDraft();
  const elements = does.effect?.elements ?? [];
  const [keys, setKeys] = useState(elements.map((_, place) => place));

  function verdictAt(place: number) {
    const within = `use.effect.elements[${place}].`;
    const found = checked?.faults.find(({ field }) => field.startsWith(within));
    const field = found?.field.slice(within.length);
    return { sentence: checked?.elements[place], field, fault: found?.fault };
  }

  return (
    <ElementList
      inEffect
      parts={elements.map((element, place) => ({ key: keys[place] ?? place, element }))}
      vocabulary={forAnEffect(vocabulary, useTable().isGm)}
      verdictOf={(_, place) => verdictAt(place)}
      onChange={(parts) => {
        setKeys(parts.map(({ key }) => key));
        set(
          "use.effect.elements",
          parts.map(({ element }) => element),
        );
      }}
    />
  );
}

function Harm() {
  const { does, set } = useDraft();
  const { harm, resist, symptoms } = does.effect ?? {};
  return (
    <Fold title={t`Harm that goes on`} note={harm ?? undefined}>
      <div className="row fields">
        <Words at="use.effect.harm" label={t`Harm`} placeholder={verbatim("1d-1 burn")} />
        <Figure at="use.effect.every" applies={harm} label={t`Every … seconds`} placeholder="1" />
      </div>
      <Switch at="use.effect.ignores_dr" applies={harm} label={t`The harm ignores DR`} />
      <Several at="use.effect.symptoms" label={t`Symptoms`} of={SYMPTOMS} />
      {Boolean(harm ?? resist ?? symptoms?.length) && (
        <div className="row fields">
          <SelectField
            label={t`Roll to resist it`}
            value={resist ? (resist.attribute ?? "ht") : ""}
            onChange={({ target: { value } }) =>
              set("use.effect.resist", value ? { ...resist, attribute: value } : undefined)
            }
          >
            <option value="">{t`None`}</option>
            <Options of={ATTRIBUTES} />
          </SelectField>
          <Figure at="use.effect.resist.modifier" applies={resist} label={t`Modifier`} />
        </div>
      )}
    </Fold>
  );
}

function Particulars({ name, vocabulary }: { name: string; vocabulary?: TraitVocabulary }) {
  const { does, set } = useDraft();
  const { sources = [], elements = [] } = does.effect ?? {};
  const gives = elements.some((each) => "at" in each && each.at === "darkness");
  return (
    <>
      <div className="row fields wide">
        <Words at="use.effect.name" label={t`It is called`} placeholder={name} />
        <Figure at="use.effect.seconds" label={t`Seconds`} placeholder={t`its duration`} />
        <Figure at="use.tires" label={t`FP lost as it ends`} />
        <Figure at="use.daylight_at" applies={gives} label={t`Energy for daylight`} />
      </div>
      <FactPicker
        label={t`It counts as`}
        hint={t`Whoever is immune to one of these is spared.`}
        blank={t`Only magic`}
        families={vocabulary?.families.filter(({ id }) => id === "source") ?? []}
        chosen={sources.map((each) => `source:${each}`)}
        onChoose={(facts) =>
          set(
            "use.effect.sources",
            facts.map((each) => each.split(":")[1]),
          )
        }
      />
      <Switch
        at="use.lasting"
        label={t`It runs its course without the caster`}
        hint={t`It then gives no penalty as a spell that is on.`}
      />
      <Switch at="use.effect.secret" applies={useTable().isGm} label={t`Secret from players`} />
    </>
  );
}
