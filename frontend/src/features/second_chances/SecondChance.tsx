import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { CharacterView, Command, Rerollable } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";
import { capitalized, commaList } from "../../ui/format";
import { rulingsOf, VictimFields } from "../blasts/VictimFields";
import { useChances } from "./chances";

/** For those who have Luck, type their dice, or may buy a flesh wound; and for the GM. */
export function SecondChance() {
  const { state, cards, isGm } = useTable();
  const latest = cards.find(
    (each) => (each.kind === "attack" || each.victims.length) && !each.undone,
  );
  const blast = latest?.victims.length || state.prompts.some((each) => each.kind === "dive");
  const [open, setOpen] = useState(false);
  const own = Object.values(state.characters).flatMap((each) => each.controls ?? []);
  const ways = [
    own.some((each) => each.lucky) && t`Luck`,
    (isGm || (state.options.real_dice && own.length > 0)) && t`correct a roll`,
    isGm && blast && t`rule on cover`,
    state.rules.graze?.flesh_wounds && own.length > 0 && t`flesh wound`,
  ].filter(Boolean);
  const label = capitalized(commaList(ways));
  return (
    ways.length > 0 && (
      <>
        <button className="quiet" onClick={() => setOpen(true)}>
          {label}…
        </button>
        {open && <Chances onClose={() => setOpen(false)} />}
      </>
    )
  );
}

function fleshWound(of?: CharacterView): string {
  const [name, points] = [of?.name ?? "", of?.numbers?.points ?? 0];
  return t`Flesh wound for ${name}: 1 character point (has ${points})`;
}

function Chances({ onClose }: { onClose(): void }) {
  const { state, send } = useTable();
  const { data } = useChances();
  const take = (command: Command) => send(command).then(onClose);
  return (
    <Dialog title={t`A second chance`} onClose={onClose}>
      <p className="muted lead">
        <Trans>
          The latest exchange is played again with one thing changed. Every other die stays as it
          fell.
        </Trans>
      </p>
      {data && !data.rolls.length && !data.flesh_wounds.length && !data.victims && (
        <p className="empty">{t`It has nothing that you can change.`}</p>
      )}
      {data?.victims && (
        <Form
          submit={t`Play it again so`}
          onSubmit={(values) => take({ type: "rule_on_blast", victims: rulingsOf(values, "same") })}
        >
          <VictimFields blank="same" first={data.victims} />
        </Form>
      )}
      <ul className="list">
        {data?.flesh_wounds.map((character) => (
          <li key={character}>
            <Form
              submit={fleshWound(state.characters[character])}
              onSubmit={() => take({ type: "flesh_wound", character })}
            />
          </li>
        ))}
        {data?.rolls.map((roll) => (
          <RollRow key={roll.roll} of={roll} take={take} />
        ))}
      </ul>
    </Dialog>
  );
}

function RollRow({ of, take }: { of: Rerollable; take(command: Command): Promise<unknown> }) {
  const { characters } = useTable().state;
  const { roll, label, dice, total, correctable, lucky } = of;
  const totalField = { type: "number", inputMode: "numeric", min: dice, max: 6 * dice } as const;
  return (
    <li className="stack" aria-label={label}>
      <b>
        {label}
        {total !== null && <span className="muted"> {t`was ${total}`}</span>}
      </b>
      {correctable && (
        <Form
          submit={t({ message: "Correct", context: "verb" })}
          className="row fields"
          onSubmit={(values) =>
            take({ type: "correct_roll", roll, total: Number(values.text("total")) })
          }
        >
          <Field label={t`It should be`} name="total" required {...totalField} />
        </Form>
      )}
      {lucky.map((character) => (
        <Form
          key={character}
          submit={t`Use ${{ name: characters[character]?.name ?? "" }}’s Luck`}
          className="row fields"
          onSubmit={(values) => {
            const totals = values.all("totals").filter(Boolean).map(Number);
            return take({ type: "use_luck", roll, character, totals });
          }}
        >
          {correctable &&
            characters[character]?.controls?.real_dice &&
            [t`First reroll`, t`Second reroll`].map((each) => (
              <Field key={each} label={each} name="totals" {...totalField} />
            ))}
        </Form>
      ))}
    </li>
  );
}
