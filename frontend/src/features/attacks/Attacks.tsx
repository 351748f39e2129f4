import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { api, unwrapAs } from "../../api/client";
import type {
  AttackOption,
  AttackOptions as Preview,
  CharacterView,
  Option,
} from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Alert, Check, Field, SelectField } from "../../ui/Form";
import { signed } from "../../ui/format";
import { Stepper } from "../../ui/Stepper";
import { BlastReach } from "../blasts/BlastReach";
import { SourceChips } from "../injury/Sources";
import type { Hex } from "../maps/geometry";
import { usePointer } from "../maps/pointer";
import { Offer, useAttempt } from "../prompts/Offer";
import type { More } from "../turns/more";
import { type Approach, AttackOptions, within } from "./AttackOptions";
import { prospectsText } from "./prospects";
import { rangeTo, typeRange } from "./ranges";
import { mostShots } from "./shots";

const HELD_SPELL = "spell";

interface Props {
  actor: CharacterView;
  /** One or the other. */
  target?: CharacterView;
  hex?: Hex;
  turn: number | null;
  more: More;
  onAttack(): void;
}

function detail(attack: AttackOption, hasRange: boolean): string {
  const { damage, half_damage, riders, shots, shots_left, sure, terms } = attack;
  return [
    [half_damage ? t`${damage}, halved` : damage, ...riders].filter(Boolean).join(" + "),
    ...terms,
    shots > 1 && plural(shots, { one: "# shot", other: "# shots" }),
    shots_left !== null && t`${shots_left} left`,
    attack.ranged && !sure && !hasRange && t`no range given`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Attacks({ actor, target, hex, turn, more, onAttack }: Props) {
  const { state, isGm } = useTable();
  const { showMarks } = usePointer();
  const id = target?.id ?? 0;
  const fight = state.encounter?.id ?? 0;
  const isMapped = Boolean(actor.token && (hex ?? target?.token));
  const attempt = useAttempt();
  // His maneuver and style go with him from target to target. The rest is about this one.
  const [manner, setManner] = useState<Approach>({});
  const [situations, setSituations] = useState<Record<number, Approach>>({});
  const [taken, take] = useState<string>();
  const burst = actor.controls?.last_attack?.shots ?? 1;
  const approach: Approach = {
    yards: isMapped ? undefined : rangeTo(fight, actor, id),
    shots: burst > 1 ? burst : undefined,
    unseen: (actor.concealment && target && !target.concealment) || undefined,
    ...manner,
    ...situations[id],
  };
  const query = { ...approach, attacker: actor.id, target: target?.id, hex };
  const { data, error } = usePreview(["attacks", query], async (path) => ({
    ...(await unwrapAs<Preview>(
      api.GET("/api/v1/campaigns/{campaign}/attacks", { params: { path, query } }),
    )),
    answers: JSON.stringify(query),
  }));

  function choose(changes: Approach, group?: Option["group"]) {
    if (group === "Maneuver" || group === "Melee") setManner({ ...manner, ...changes });
    else setSituations({ ...situations, [id]: { ...situations[id], ...changes } });
  }

  function stateRange(yards?: number) {
    if (!isMapped) typeRange(fight, actor, id, yards);
    choose({ yards });
  }

  function strike({ id: attack, ground, objections }: AttackOption) {
    attempt({ type: "attack", attack, turn, ...query, ground }, objections.length > 0);
    if (objections.length > 0 && !isGm) return;
    setManner({});
    setSituations({ [id]: { location: approach.location } });
    onAttack();
  }

  const attacks = data?.attacks ?? [];
  const messages = (attack: AttackOption) => attack.objections.map(({ message }) => message);
  const shared = (attacks[0] ? messages(attacks[0]) : []).filter((text) =>
    attacks.every((each) => messages(each).includes(text)),
  );
  const own = (attack: AttackOption) => messages(attack).filter((text) => !shared.includes(text));
  const held = attacks.find(({ id }) => id === HELD_SPELL);
  const last = held?.id ?? actor.controls?.last_attack?.attack;
  // The weapon in use stays in sight when it fails him, to say why. If all fail, his best does.
  // A grenade that he has thrown is in use no longer.
  const isUsual = (attack: AttackOption) =>
    !own(attack).length || (attack.id === last && !attack.blast);
  const [best] = attacks.some(isUsual)
    ? []
    : [...attacks].sort((a, b) => +b.ranged - +a.ranged || b.score.total - a.score.total);
  const isPlain = (attack: AttackOption) => isUsual(attack) || attack === best;
  const barred = attacks.filter((each) => !isPlain(each));

  // Of several things that go off, one is in hand at a time, and its reach is drawn on the map.
  const blasts = attacks.filter((each) => each.blast && isPlain(each));
  const kinds = new Map(blasts.map((each) => [each.id, each.label]));
  const inHand =
    [taken, blasts[0]?.id.startsWith("charge:") ? undefined : last].find(
      (each) => each && kinds.has(each),
    ) ?? blasts[0]?.id;
  const plain = attacks.filter((each) => isPlain(each) && (!each.blast || each.id === inHand));
  const thrown = plain.find((each) => each.blast);
  const marks = thrown?.blast?.marks;
  const options = data?.options ?? [];
  const swat = options.find(({ field }) => field === "swat");
  const rate = mostShots(options, plain, approach.shots ?? 1);
  const twice = (attack: AttackOption) =>
    attacks.some(({ id, ground }) => id === attack.id && !ground);
  useEffect(() => {
    showMarks(marks ?? null);
    return () => showMarks(null);
  }, [marks, showMarks]);

  const offer = (attack: AttackOption) => (
    <Offer
      key={`${attack.id} ${attack.ground}`}
      label={
        attack.ground && twice(attack) ? t`${{ attack: attack.label }}, at the hex` : attack.label
      }
      score={attack.sure ? null : attack.score}
      chance={attack.odds?.hit}
      prospects={attack.odds ? prospectsText(attack.odds) : undefined}
      detail={detail(
        attack,
        isMapped || (approach.yards ?? actor.controls?.distances[id]) !== undefined,
      )}
      warning={own(attack).join(" ")}
      more={
        attack.blast &&
        (attack === thrown || attack.id !== thrown?.id) && (
          <BlastReach of={attack.blast} characters={state.characters} />
        )
      }
      barred={attack.objections.length > 0}
      suggested={attack.id === last && !attack.objections.length}
      aria-keyshortcuts={attack.id === last ? "a" : undefined}
      stale={data?.answers !== JSON.stringify(query)}
      onClick={() => strike(attack)}
    />
  );

  const choices = (
    <>
      {shared.length > 0 && <p className="notice">{shared.join(" ")}</p>}
      <Alert>{error?.message}</Alert>
      <div className="choices">{plain.map(offer)}</div>
      {kinds.size > 1 && (
        <SelectField
          label={t`Grenade or blast`}
          value={inHand}
          onChange={(event) => take(event.target.value)}
        >
          {[...kinds].map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
  const hasNoneLeft = attacks.every((each) => each.shots_left === 0);
  if (hex && (hasNoneLeft || data?.locations.length)) return null;

  return (
    <>
      {isMapped && choices}
      <div className="aim">
        {target && (
          <SelectField
            label={t`Aim at`}
            value={approach.location ?? ""}
            onChange={(event) => choose({ location: event.target.value || undefined })}
          >
            <option value="">{t({ message: "Body", context: "hit location" })}</option>
            <option value="random">{t`Random`}</option>
            {data?.locations
              .filter((place) => place.penalty)
              .map(({ id, name, penalty }) => (
                <option key={id} value={id}>
                  {name} {signed(penalty)}
                </option>
              ))}
          </SelectField>
        )}
        {(isGm || !isMapped) && (
          <Field
            label={t`Yards`}
            type="number"
            inputMode="numeric"
            min={0}
            value={approach.yards ?? ""}
            placeholder={String(data?.yards ?? actor.controls?.distances[id] ?? "")}
            onChange={({ target: { value } }) =>
              stateRange(value ? within(Math.ceil(Number(value)), 10 ** 7) : undefined)
            }
          />
        )}
        {target && rate > 1 && (
          <SelectField
            label={t`Shots`}
            value={approach.shots ?? 1}
            onChange={({ target: { selectedIndex } }) =>
              setManner({ ...manner, shots: selectedIndex ? selectedIndex + 1 : undefined })
            }
          >
            {Array.from({ length: rate }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </SelectField>
        )}
        <Stepper
          label={t`Modifier`}
          value={approach.modifier ?? 0}
          onChange={(modifier) => choose({ modifier })}
        />
      </div>
      {swat && (
        <Check
          label={swat.label}
          hint={swat.hint}
          checked={Boolean(approach.swat)}
          onChange={() => choose({ swat: !approach.swat || undefined })}
        />
      )}
      <AttackOptions
        options={options.filter(({ field }) => field !== "shots" && field !== "swat")}
        approach={approach}
        sides={[actor.id, id]}
        more={more}
        onChange={choose}
      />
      {!isMapped && choices}
      {isGm && (
        <SourceChips
          label={t`Source`}
          chosen={approach.sources ?? []}
          onChange={(sources) => setManner({ ...manner, sources })}
        />
      )}
      {barred.length > 0 && (
        <Fold title={t`Not allowed now`} note={String(barred.length)}>
          <div className="choices">{barred.map(offer)}</div>
        </Fold>
      )}
    </>
  );
}
