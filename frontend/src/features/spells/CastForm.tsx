import { msg, t } from "@lingui/core/macro";
import { use, useEffect, useEffectEvent, useState } from "react";
import type { CastingPreview, CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Alert, Check, Field, SelectField } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { Stepper } from "../../ui/Stepper";
import { rangeTo } from "../attacks/ranges";
import { PointerContext } from "../maps/pointer";
import { AreaFields } from "./AreaFields";
import { CastButton } from "./CastButton";
import { numbered, Picks } from "./Picks";
import { type Intent, useCasting } from "./preview";
import { likelySubjects } from "./subject";
import { Subjects, useCompany } from "./Subjects";

const FIGURES = {
  energy: msg`Energy`,
  cost: msg`Cost`,
  seconds: msg`Seconds to cast`,
  duration: msg`Lasts, in seconds`,
  upkeep: msg`Upkeep`,
  hp: msg`HP to burn`,
  yards: msg`Yards`,
  radius: msg`Radius`,
  length: msg`Length of a line`,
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
  if (name === "length" || preview.unread.some(({ field }) => field === name)) return undefined;
  if (name === "duration") return preview.does.effect?.seconds;
  return name === "hp" ? 0 : preview[name];
}

export function CastForm({
  caster,
  target,
  turn,
  known,
  onCast,
  onShown,
}: CastingProps & { known: SpellbookEntry; onShown(): void }) {
  const { characters, encounter } = useTable().state;
  const pointed = use(PointerContext)?.hex;
  const [typed, setTyped] = useState<Partial<Record<Figure, string>>>({});
  const pools = caster.controls?.resources.filter(({ energy }) => energy) ?? [];
  const [chosen, setChosen] = useState<Partial<Intent>>({
    pool: pools.find(({ count }) => count > 0)?.name,
  });
  function choose(changes: Partial<Intent>) {
    setChosen({ ...chosen, ...changes });
    setTyped(Object.fromEntries(Object.entries(typed).filter(([name]) => !(name in changes))));
  }
  const figures = Object.entries(typed).flatMap(([name, text]) => (text ? [[name, +text]] : []));
  const company = useCompany(caster);
  const likely = likelySubjects(known, caster, target, company);
  const [likeliest = caster] = likely;

  function castOn({ id, token }: CharacterView): Intent {
    const isMapped = Boolean(caster.token && token);
    const where =
      known.aimed_at === "area" && isMapped
        ? { hex: pointed ?? token?.hex }
        : { targets: [id], yards: isMapped ? undefined : rangeTo(encounter?.id ?? 0, caster, id) };
    return {
      character: caster.id,
      spell: known.spell.name,
      ...(known.aimed_at === "nobody" ? {} : where),
      ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
      ...Object.fromEntries(figures),
    };
  }
  const intent = castOn(likeliest);
  const { data: current, error } = useCasting(intent);
  // The fields stay where they first were, whatever the server says of what is typed into them.
  const [first, setFirst] = useState(current);
  if (current && !first) setFirst(current);
  const shown = current ?? first;
  const announce = useEffectEvent(onShown);
  useEffect(() => void (first && announce()), [first]);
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
  const isArea = known.aimed_at === "area";
  const names = (Object.keys(FIGURES) as Figure[]).filter(
    (name) => isArea || (name !== "radius" && name !== "length"),
  );
  const unread = names.filter((name) => first?.unread.some(({ field }) => field === name));
  const isForEach = known.aimed_at === "subject" && !chosen.targets && !shown.counters;
  const couldWalk = !encounter && isForEach && caster.token && likeliest.token && shown.yards > 1;
  const inside = company.filter(({ id }) =>
    [...shown.subjects, ...(chosen.spared ?? [])].includes(id),
  );

  return (
    <>
      {[...shown.unread.map(({ message }) => message), ...shown.notes].map((text) => (
        <p key={text} className="notice">
          {text}
        </p>
      ))}
      {couldWalk && (
        <p className="notice">
          {t`Range counts against you. Between fights it is free to move your token closer first.`}
        </p>
      )}
      {unread.length > 0 && <div className="row fields figures">{unread.map(figure)}</div>}
      {shown.energies.length > 1 && (
        <Picks
          label={t`Strength, in energy`}
          of={[[undefined, t({ message: "Auto", context: "energy" })], ...numbered(shown.energies)]}
          value={intent.energy ?? undefined}
          onChange={(energy) => choose({ energy })}
        />
      )}
      {isArea && (
        <AreaFields isHostile={known.is_hostile} {...{ caster, likely, shown, intent, choose }} />
      )}
      {shown.counterable.length > 0 && (
        <SelectField
          label={t`Spell to counter`}
          value={shown.counters ?? ""}
          onChange={(event) => choose({ counters: Number(event.target.value) })}
        >
          {shown.counterable.map(({ effect, name, bearer }) => (
            <option key={effect} value={effect}>
              {commaList([name, characters[bearer ?? 0]?.name])}
            </option>
          ))}
        </SelectField>
      )}
      {shown.upkeep !== null && shown.does.reach !== "jet" && (
        <Check
          label={
            shown.upkeep
              ? t`Keep it on, for ${{ upkeep: shown.upkeep }} each time it runs out`
              : t`Keep it on, at no cost`
          }
          checked={chosen.keep ?? false}
          onChange={(event) => choose({ keep: event.target.checked })}
        />
      )}
      <Alert>{error?.message}</Alert>
      <div className="choices">
        {(isForEach ? likely : [likeliest]).map((each) => (
          <CastButton
            key={each.id}
            intent={castOn(each)}
            suggested={each === likeliest}
            named={isForEach || (!isArea && Boolean(chosen.targets?.length))}
            {...{ turn, onCast }}
          />
        ))}
      </div>
      <Fold
        title={t`More`}
        note={chosen.pool ? t`paid from ${{ pool: chosen.pool }}` : t`others, HP, range, modifier`}
      >
        {!isArea && (shown.does.reach ?? "direct") === "direct" && (
          <Subjects
            legend={t`Cast it on`}
            among={company}
            of={chosen.targets ?? []}
            onChange={(ids) => choose({ targets: ids.length ? ids : undefined })}
          />
        )}
        {shown.hex && !shown.use.area?.lingers && inside.length > 0 && (
          <Subjects
            legend={t`Leave out`}
            among={inside}
            of={chosen.spared ?? []}
            onChange={(spared) => choose({ spared })}
          />
        )}
        <div className="row fields figures">
          {names.filter((name) => !unread.includes(name)).map(figure)}
          <Stepper
            label={t`Modifier`}
            value={chosen.modifier ?? 0}
            onChange={(modifier) => choose({ modifier })}
          />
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
        <Check
          label={t`By hand`}
          hint={t`Roll and pay, and leave the result to the GM.`}
          checked={chosen.by_hand ?? false}
          onChange={(event) => choose({ by_hand: event.target.checked })}
        />
      </Fold>
    </>
  );
}
