import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { EncounterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Dialog } from "../../ui/Dialog";
import { Check, Form, SelectField, type Values } from "../../ui/Form";
import { BattleFatigue, battleFatigue } from "../hazards/BattleFatigue";
import { useMembers } from "../campaign/members";
import { Captives } from "../loot/Captives";
import { HideSwitch } from "./HideSwitch";

interface Props {
  encounter: EncounterView;
  onClose(): void;
}

export function OrderDialog({ encounter: { name, order, skipped }, onClose }: Props) {
  const { state, busy, act, change } = useTable();
  return (
    <Dialog title={t`Who fights`} onClose={onClose}>
      <ol className="list lead">
        {order.map((character, place) => {
          const fighter = state.characters[character];
          const name = fighter?.name;
          const before = order[place - 1];
          return (
            <li key={character} className="row" aria-label={name}>
              <b className="grow">{name}</b>
              {fighter && <HideSwitch of={fighter} label={t`Hidden`} />}
              <div className="row">
                <Check
                  label={t`Skip`}
                  checked={skipped.includes(character)}
                  onChange={({ target }) =>
                    change({ type: "skip", character, skipped: target.checked })
                  }
                />
                <button
                  aria-label={t`Earlier`}
                  disabled={!before}
                  onClick={() => change({ type: "reorder", character, before })}
                >
                  ↑
                </button>
                <button
                  aria-label={t`Later`}
                  disabled={place === order.length - 1}
                  onClick={() => change({ type: "reorder", character, before: order[place + 2] })}
                >
                  ↓
                </button>
                <button disabled={busy} onClick={() => act({ type: "leave_encounter", character })}>
                  {t({ message: "Leave", context: "the fight" })}
                </button>
              </div>
            </li>
          );
        })}
      </ol>
      <Newcomers order={order} />
      <hr />
      <EndFight name={name} />
    </Dialog>
  );
}

export function EndFight({ name, className }: { name: string; className?: string }) {
  const { send } = useTable();
  return (
    <ConfirmButton
      className={className}
      question={t`End “${name}”?`}
      detail={t`Its mooks leave the campaign. The gear of those who fell becomes the spoils.`}
      fields={
        <>
          <Captives />
          <BattleFatigue />
        </>
      }
      yes={t`End it`}
      onConfirm={(values) =>
        send({
          type: "end_encounter",
          captured: values.all("captured").map(Number),
          ...battleFatigue(values),
        })
      }
    >
      {t`End fight`}
    </ConfirmButton>
  );
}

function Newcomers({ order }: { order: number[] }) {
  const { state, send } = useTable();
  const players = useMembers().filter((member) => member.role === "player");
  const outside = Object.values(state.characters).filter(
    ({ id, inanimate }) => !inanimate && !order.includes(id),
  );

  function join(values: Values) {
    const characters = values.all("characters").map(Number);
    if (!characters.length) throw new Error(t`Choose who joins.`);
    const more = {
      owner: values.number("owner"),
      surprised: values.has("surprised"),
      totally_surprised: values.has("total"),
    };
    const hidden = values.has("hidden") || undefined;
    return send({ type: "join_encounter", characters, hidden, ...more });
  }

  return outside.length ? (
    <Form submit={t`Join the fight`} onSubmit={join}>
      <h3>{t`Newcomers`}</h3>
      <div className="columns">
        {outside.map(({ id, name }) => (
          <Check key={id} label={name} name="characters" value={id} />
        ))}
      </div>
      <div className="row fields">
        <SelectField label={t`Hand them to`} name="owner">
          <option value="">{t`Whoever has them now`}</option>
          {players.map(({ number, username }) => (
            <option key={number} value={number}>
              {username}
            </option>
          ))}
        </SelectField>
        <Check label={t`Surprised`} name="surprised" />
        <Check label={t`Totally surprised`} name="total" />
        <Check label={t`They join hidden`} name="hidden" />
      </div>
    </Form>
  ) : (
    <p className="empty">
      <Trans>
        For a newcomer or a summoned creature, first <Link href="/characters">add an NPC</Link>.
      </Trans>
    </p>
  );
}
