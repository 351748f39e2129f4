import { useState } from "react";
import { api, unwrap } from "../../api/client";
import type { AttackOption, CharacterView } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Alert, Field, Select } from "../../ui/Form";
import { Stepper } from "../../ui/Stepper";
import { signed } from "../../ui/words";
import { Offer, useAttempt } from "../Offer";
import { type Approach, AttackOptions } from "./AttackOptions";

/** Without a map, the distance between two fighters stays as it was last typed. */
const distances = new Map<string, number | undefined>();
const bursts = new Map<number, Approach["shots"]>();

interface Props {
  actor: CharacterView;
  target: CharacterView;
  turn: number | null;
  onAttack(): void;
}

function detail({ damage, half_damage, riders, shots_left }: AttackOption): string {
  const harm = [damage + (half_damage ? ", halved" : ""), ...riders].filter(Boolean).join(" + ");
  return [harm, shots_left !== null && `${shots_left} left`].filter(Boolean).join(" · ");
}

export function Attacks({ actor, target, turn, onAttack }: Props) {
  const { campaign } = useTable();
  const attempt = useAttempt();
  const pair = [campaign, ...[actor.id, target.id].sort()].join();
  const fresh = (): Approach => ({ yards: distances.get(pair), shots: bursts.get(actor.id) });
  const [approach, setApproach] = useState(fresh);
  const query = { ...approach, attacker: actor.id, target: target.id };
  const { data, error } = usePreview(["attacks", query], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/attacks", { params: { path, query } })),
  );

  function choose(changes: Approach) {
    const next = { ...approach, ...changes };
    distances.set(pair, next.yards ?? undefined);
    bursts.set(actor.id, next.shots);
    setApproach(next);
  }

  const attacks = data?.attacks ?? [];
  const messages = (attack: AttackOption) => attack.objections.map(({ message }) => message);
  const shared = (attacks[0] ? messages(attacks[0]) : []).filter((text) =>
    attacks.every((each) => messages(each).includes(text)),
  );
  const own = (attack: AttackOption) => messages(attack).filter((text) => !shared.includes(text));
  const last = actor.controls?.last_attack?.attack;
  // The weapon in use stays in sight when it fails him, to say why.
  const isPlain = (attack: AttackOption) => !own(attack).length || attack.id === last;
  const barred = attacks.filter((each) => !isPlain(each));

  const offer = (attack: AttackOption) => (
    <Offer
      key={attack.id}
      label={attack.label}
      score={attack.score}
      detail={detail(attack)}
      warning={own(attack).join(" ")}
      barred={attack.objections.length > 0}
      suggested={attack.id === last && !attack.objections.length}
      onClick={() => {
        attempt(
          { type: "attack", attack: attack.id, turn, ...query },
          attack.objections.length > 0,
        );
        setApproach({ ...fresh(), location: approach.location });
        onAttack();
      }}
    />
  );

  return (
    <>
      <div className="aim">
        <Select
          label="Aim at"
          value={approach.location ?? ""}
          onChange={(event) => choose({ location: event.target.value || undefined })}
        >
          <option value="">Body</option>
          <option value="random">Random</option>
          {data?.locations
            .filter((place) => place.penalty)
            .map(({ id, name, penalty }) => (
              <option key={id} value={id}>
                {name} {signed(penalty)}
              </option>
            ))}
        </Select>
        <Field
          label="Yards"
          type="number"
          inputMode="numeric"
          min={0}
          value={approach.yards ?? ""}
          onChange={({ target: { value } }) =>
            choose({ yards: value ? Math.ceil(Number(value)) : undefined })
          }
        />
        <Stepper
          label="Modifier"
          value={approach.modifier ?? 0}
          onChange={(modifier) => choose({ modifier })}
        />
      </div>
      <AttackOptions
        options={data?.options ?? []}
        approach={approach}
        sides={[actor.id, target.id]}
        onChange={choose}
      />
      {shared.length > 0 && <p className="notice">{shared.join(" ")}</p>}
      <Alert>{error?.message}</Alert>
      <div className="choices">{attacks.filter(isPlain).map(offer)}</div>
      {barred.length > 0 && (
        <Fold title="Not allowed now" note={String(barred.length)}>
          <div className="choices">{barred.map(offer)}</div>
        </Fold>
      )}
    </>
  );
}
