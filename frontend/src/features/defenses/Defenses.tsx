import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Choice, Extra, Question } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Check } from "../../ui/Form";
import { Stepper } from "../../ui/Stepper";
import { grazeText, oddsAt } from "../attacks/prospects";
import { EscapeHexes } from "../maps/EscapeHexes";
import type { Hex } from "../maps/geometry";
import { Offer, useAttempt } from "../prompts/Offer";

export function Defenses({ prompt, question }: { prompt: number; question: Question }) {
  const { choices, ways } = question;
  const [escapeHex, setEscapeHex] = useState<Hex>();
  const [blinkHex, setBlinkHex] = useState<Hex>();
  const attempt = useAttempt();
  const [ticked, setTicked] = useState<Extra["id"][]>([]);
  const [modifier, setModifier] = useState(0);
  const allowed = choices.filter((choice) => !choice.objection && !choice.brawn);
  const brawn = choices.filter((choice) => !choice.objection && choice.brawn);
  const barred = choices.filter((choice) => choice.objection);
  const blink = allowed.find((choice) => choice.ways?.length);
  const extras = new Map(allowed.flatMap((each) => each.extras ?? []).map((x) => [x.id, x]));

  function offer(choice: Choice) {
    const { id, label, score, objection, impossible, detail, extras = [], curve = [] } = choice;
    const added = extras.filter((extra) => ticked.includes(extra.id));
    const terms = added.map(({ label, bonus }) => ({ label, value: bonus }));
    terms.push({ label: t`modifier`, value: modifier });
    const total = terms.reduce((sum, { value }) => sum + value, score?.total ?? 0);
    const modifiers = [...(score?.modifiers ?? []), ...terms.filter(({ value }) => value)];
    const flags = Object.fromEntries(added.map((extra) => [extra.id, true]));
    const to = flags.retreat ? escapeHex : choice.ways?.length ? blinkHex : undefined;
    // An Acrobatic Dodge's score is not known until its own roll.
    const odds = flags.acrobatic ? undefined : oddsAt(curve, total);
    return (
      <Offer
        key={id}
        label={label}
        score={score && { ...score, total, modifiers }}
        warning={objection ?? undefined}
        chance={odds?.success}
        prospects={grazeText(odds)}
        detail={detail}
        barred={Boolean(objection) && !impossible}
        stale={impossible}
        onClick={() =>
          attempt(
            { type: "answer", prompt, choice: id, modifier, to, ...flags },
            Boolean(objection),
          )
        }
      />
    );
  }

  return (
    <>
      {allowed.length > 1 && (
        <div className="row spread">
          <div className="row extras">
            {[...extras].map(([id, { label, fp }]) => (
              <Check
                key={id}
                label={label}
                hint={fp ? t`Costs ${fp} FP` : undefined}
                checked={ticked.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ticked, id] : ticked.filter((x) => x !== id))
                }
              />
            ))}
          </div>
          <Stepper label={t`Modifier`} value={modifier} onChange={setModifier} />
        </div>
      )}
      {ticked.includes("retreat") && (
        <EscapeHexes label={t`Retreat to`} of={ways} onChange={setEscapeHex} />
      )}
      <div className="choices">{allowed.map(offer)}</div>
      {blink && (
        <Fold title={t`Where ${{ spell: blink.label }} goes`}>
          <EscapeHexes label={t`Go to`} of={blink.ways} onChange={setBlinkHex} />
        </Fold>
      )}
      {brawn.length > 0 && (
        <Fold title={t`Meet it with bare strength`}>
          <div className="choices">{brawn.map(offer)}</div>
        </Fold>
      )}
      {barred.length > 0 && (
        <Fold title={t`Not allowed now`} note={String(barred.length)}>
          <div className="choices">{barred.map(offer)}</div>
        </Fold>
      )}
    </>
  );
}
