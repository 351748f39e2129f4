import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { CastingPreview, CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Alert, Check, Field, SelectField } from "../../ui/Form";
import { Stepper } from "../../ui/Stepper";
import { Offer, useAttempt } from "../prompts/Offer";
import { type Intent, useCasting } from "./preview";
import { likelySubject } from "./subject";
import { Subject, Subjects, useCompany } from "./Subjects";
import { doingText, priceText } from "./words";

const FIGURES = {
  energy: msg`Energy`,
  cost: msg`Cost`,
  seconds: msg`Seconds to cast`,
  duration: msg`Lasts, in seconds`,
  upkeep: msg`Upkeep`,
  hp: msg`HP to burn`,
  yards: msg`Yards`,
} as const;
type Figure = keyof typeof FIGURES;

export interface CastingProps {
  caster: CharacterView;
  target?: CharacterView;
  turn?: number | null;
  onCast?(): void;
}

/** What the sheet gives for each figure that has not been typed. */
function prefilled(preview: CastingPreview, name: Figure): number | null | undefined {
  if (preview.unread.some(({ field }) => field === name)) return undefined;
  if (name === "duration") return preview.does.effect?.seconds;
  return name === "hp" ? 0 : preview[name];
}

export function CastForm({
  caster,
  target,
  turn,
  known,
  onCast,
}: CastingProps & { known: SpellbookEntry }) {
  const { spell } = known;
  const attempt = useAttempt();
  const [typed, setTyped] = useState<Partial<Record<Figure, string>>>({});
  const pools = caster.controls?.resources.filter(({ energy }) => energy) ?? [];
  const [chosen, setChosen] = useState<Partial<Intent>>({
    pool: pools.find(({ count }) => count > 0)?.name,
  });
  const choose = (changes: Partial<Intent>) => setChosen({ ...chosen, ...changes });
  const figures = Object.entries(typed).flatMap(([name, text]) => (text ? [[name, +text]] : []));
  const company = useCompany(caster);
  const targets = chosen.targets ?? [likelySubject(known, caster, target, company).id];
  const intent: Intent = {
    character: caster.id,
    spell: spell.name,
    ...chosen,
    targets,
    ...Object.fromEntries(figures),
  };
  const { data: current, error, stale } = useCasting(intent);
  // The fields stay where they first were, whatever the server says of what is typed into them.
  const [first, setFirst] = useState(current);
  if (current && !first) setFirst(current);
  const shown = current ?? first;
  if (!shown) return <Alert>{error?.message}</Alert>;

  const figure = (name: Figure) => (
    <Field
      key={name}
      label={t(FIGURES[name])}
      type="number"
      inputMode="numeric"
      min={0}
      value={typed[name] ?? prefilled(shown, name) ?? ""}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
    />
  );
  const isPlain = (name: Figure) =>
    name === "energy" || name === "cost" || first?.unread.some(({ field }) => field === name);
  const names = Object.keys(FIGURES) as Figure[];
  const barred = shown.objections.length > 0;
  const unsaid = chosen.by_hand
    ? t`The GM says what it does.`
    : t`It only rolls and pays, until you set it up.`;
  const isDirect = (shown.does.reach ?? "direct") === "direct";

  return (
    <>
      {[...shown.unread.map(({ message }) => message), ...shown.notes].map((text) => (
        <p key={text} className="notice">
          {text}
        </p>
      ))}
      <div className="row fields figures">
        {isDirect && (
          <Subject caster={caster} of={targets} onChange={(ids) => choose({ targets: ids })} />
        )}
        {names.filter(isPlain).map(figure)}
        {pools.length > 0 && (
          <SelectField
            label={t`Pay from`}
            value={chosen.pool ?? ""}
            onChange={(event) => choose({ pool: event.target.value || undefined })}
          >
            <option value="">{t`FP`}</option>
            {pools.map(({ name, count }) => (
              <option key={name} value={name}>
                {name} ({count})
              </option>
            ))}
          </SelectField>
        )}
      </div>
      {shown.upkeep !== null && (
        <Check
          label={t`Keep it on, for ${{ upkeep: shown.upkeep }} each time it runs out`}
          checked={chosen.keep ?? false}
          onChange={(event) => choose({ keep: event.target.checked })}
        />
      )}
      <Alert>{error?.message}</Alert>
      <Offer
        label={t`Cast ${{ name: spell.name }}`}
        score={shown.score}
        chance={shown.chance}
        detail={priceText(shown, chosen.pool)}
        prospects={doingText(shown.does) || unsaid}
        warning={shown.objections.map(({ message }) => message).join(" ")}
        suggested={!barred}
        barred={barred}
        stale={stale || shown.unread.length > 0}
        onClick={() => {
          attempt({ type: "cast", ...intent, turn }, barred);
          onCast?.();
        }}
      />
      <Fold title={t`More`} note={t`HP, range, modifier, by hand`}>
        <div className="row fields figures">
          {names.filter((name) => !isPlain(name)).map(figure)}
          <Stepper
            label={t`Modifier`}
            value={chosen.modifier ?? 0}
            onChange={(modifier) => choose({ modifier })}
          />
        </div>
        <Check
          label={t`By hand`}
          hint={t`Roll and pay, and leave the result to the GM.`}
          checked={chosen.by_hand ?? false}
          onChange={(event) => choose({ by_hand: event.target.checked })}
        />
        {isDirect && (
          <Subjects caster={caster} of={targets} onChange={(ids) => choose({ targets: ids })} />
        )}
      </Fold>
    </>
  );
}
