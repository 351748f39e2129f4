import "./form.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useRef, useState } from "react";
import type { MadeSpell } from "../../../api/schema.generated";
import { Fold } from "../../../ui/Fold";
import { Alert, Form, SelectField } from "../../../ui/Form";
import { capitalized } from "../../../ui/format";
import { revealControl } from "../../../ui/formErrors";
import { verbatim } from "../../../ui/labels";
import { Does } from "../../traits/Does";
import { columnsText, RESISTANCES } from "../words";
import { Choice, Draft, Figure, Switch, useDraft, Words } from "./controls";
import { AttackTerms, DeliveryFields } from "./DeliveryFields";
import { copied, finished, hasAny } from "./draft";
import { LastingFields } from "./LastingFields";
import { check, useChecked, useKnownSpells } from "./queries";
import { OutcomeFields, RareFields } from "./RareFields";

interface Props {
  name: string;
  from: MadeSpell;
  submit: string;
  /** It is the GM's, for the whole campaign. */
  forEveryone?: boolean;
  onCopy?(name: string): void;
  onSave(spell: MadeSpell, isChanged: boolean): Promise<unknown>;
  children?: ReactNode;
}

export function SpellForm({ name, from, submit, forEveryone, onCopy, onSave, children }: Props) {
  const [opened] = useState(from);
  const [draft, change] = useState(from);
  const [original, setOriginal] = useState("");
  const known = useKnownSpells();
  const spell = finished(draft, name);
  const { checked, error, isCurrent } = useChecked(spell);
  const fields = useRef<HTMLDivElement>(null);

  function copy(chosen: string) {
    const found = known.find(({ names }) => names[0] === chosen);
    setOriginal(chosen);
    change(found ? copied(found.spell) : opened);
    if (found) onCopy?.(chosen);
  }

  async function save() {
    const [first] = (await check(spell)).faults;
    if (!first) return onSave(spell, draft !== opened);
    const marked = fields.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (marked) revealControl(marked);
    throw new Error(marked ? t`It is not saved. Mend the field that is marked.` : first.fault);
  }

  return (
    <Form className="stack making" submit={submit} onSubmit={save}>
      {children}
      <SelectField
        label={t`Copy a known spell`}
        value={original}
        onChange={({ target }) => copy(target.value)}
      >
        <option value="">{t`None`}</option>
        {known.map(({ names: [name] }) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <Draft value={{ draft, checked, change }}>
        <div key={original} className="stack" ref={fields}>
          <DeliveryFields />
          {forEveryone && <Columns />}
          {forEveryone && <small>{t`One that you leave empty goes by each sheet.`}</small>}
          <Deeds name={name} />
          {!forEveryone && (
            <Fold title={t`Cost and time`} note={columnsText(draft)}>
              <Columns />
            </Fold>
          )}
          <RareFields />
        </div>
      </Draft>
      <section className="element stack" aria-label={t`What it will do`} aria-busy={!isCurrent}>
        <b>{t`What it will do`}</b>
        <Does sentences={checked?.does ?? []} />
        <Alert>{error?.message ?? capitalized(checked?.faults[0]?.fault ?? "")}</Alert>
      </section>
    </Form>
  );
}

function Columns() {
  return (
    <div className="row fields">
      <Words at="cost" label={t`Cost`} placeholder="1-3" />
      <Words at="upkeep" label={t`Upkeep`} placeholder={verbatim("Half")} />
      <Words at="time" label={t`Casting time`} placeholder={verbatim("1 sec")} />
      <Words at="duration" label={t`Duration`} placeholder={verbatim("1 min")} />
    </div>
  );
}

/** A spell that is cast as a defense has none, so it shows them only until they are cleared. */
function Deeds({ name }: { name: string }) {
  const { blocks, heals, damage, resisted_by, dispels, effect, cure, jolt } = useDraft().does;
  const has = [heals, damage, resisted_by, dispels, ...[effect, cure, jolt].map(hasAny)];
  if (blocks && !has.some(Boolean)) return null;
  return (
    <>
      <div className="row fields">
        <Figure at="use.heals" label={t`Heals, per point`} />
        <Choice
          at="use.restores"
          applies={heals}
          label={t({ message: "Of", context: "heals so many of HP or FP" })}
          blank={t`HP`}
          of={{ fp: t`FP` }}
        />
        <Words at="use.damage" label={t`Damage`} placeholder={verbatim("1d burn/point")} />
      </div>
      <Switch at="use.ignores_dr" applies={damage} label={t`Ignores DR`} />
      <Choice at="use.resisted_by" label={t`Resisted by`} blank={t`Nothing`} of={RESISTANCES} />
      <AttackTerms />
      <LastingFields name={name} />
      <OutcomeFields />
    </>
  );
}
