import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type {
  CharacterView,
  SetWeapon,
  ToughnessAdvice,
  WeaponView,
} from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import { Options } from "../../ui/Options";
import { Gear } from "./Gear";
import { useKit } from "./kit";

const STATES = {
  ready: msg`ready`,
  unready: msg`unready`,
  drawn: msg`drawn`,
  stowed: msg`stowed`,
  dropped: msg`dropped`,
  stuck: msg`stuck`,
  broken: msg`broken`,
};
const AMMUNITION = {
  standard: msg`standard`,
  armor_piercing: msg`armor-piercing`,
  bodkin: msg`bodkin`,
  hollow_point: msg`hollow-point`,
};

export function KitView({ character }: { character: CharacterView }) {
  const { id } = character;
  const kit = useKit(id);
  return (
    <>
      <section className="panel stack" aria-label={t`Gear`}>
        <h2>{t`Gear`}</h2>
        <Gear character={character} />
      </section>
      {Boolean(kit?.weapons.length) && (
        <section className="panel stack" aria-label={t`Weapons`}>
          <h2>{t`Weapons and ammunition`}</h2>
          <ul className="list">
            {kit?.weapons.map((weapon) => (
              <Weapon key={JSON.stringify(weapon)} character={id} of={weapon} />
            ))}
          </ul>
        </section>
      )}
      {kit?.toughness && <Toughness character={character} of={kit.toughness} />}
    </>
  );
}

function Weapon({ character, of }: { character: number; of: WeaponView }) {
  const { send } = useTable();

  function save(values: Values) {
    const shots = values.number("shots");
    return send({
      type: "set_weapon",
      character,
      attack: of.attack,
      state: (values.text("state") || null) as SetWeapon["state"],
      shots: shots === of.shots ? null : shots,
      spare: values.number("spare") ?? null,
      ammunition: (values.text("ammunition") || null) as SetWeapon["ammunition"],
    });
  }

  return (
    <li aria-label={of.name}>
      <Form submit={t({ message: "Set", context: "verb" })} className="row fields" onSubmit={save}>
        <b className="grow">{of.name}</b>
        {of.held && (
          <SelectField label={t`It is`} name="state" defaultValue={of.state ?? ""}>
            {!of.state && <option value="">{t`to hand`}</option>}
            <Options of={STATES} />
          </SelectField>
        )}
        {of.shots !== null && (
          <>
            <Field
              label={t`Shots, of ${{ capacity: of.capacity ?? 0 }}`}
              name="shots"
              type="number"
              min={0}
              defaultValue={of.shots}
            />
            <Field
              label={t`Spare`}
              name="spare"
              type="number"
              min={0}
              placeholder={t`plenty`}
              defaultValue={of.spare ?? ""}
            />
          </>
        )}
        {of.loads.length > 1 && (
          <SelectField label={t`Ammunition`} name="ammunition" defaultValue={of.ammunition}>
            {of.loads.map((load) => (
              <option key={load} value={load}>
                {t(AMMUNITION[load])}
              </option>
            ))}
          </SelectField>
        )}
      </Form>
    </li>
  );
}

function Toughness({ character, of }: { character: CharacterView; of: ToughnessAdvice }) {
  const { busy, act } = useTable();
  const spent = character.numbers?.points_spent ?? 0;
  const { level, cost, suggested, limit, ep_cost, convertible } = of;
  return (
    <section className="panel stack" aria-label={t`Toughness`}>
      <h2>{t`Toughness ${level}`}</h2>
      <p>
        <Trans>
          It costs {cost} points. ST suggests {suggested}, and the campaign allows up to {limit}. A
          point of Edge Protection costs {ep_cost}.
        </Trans>{" "}
        {spent > 0 && t`Points spent on flesh wounds: ${spent}.`}
      </p>
      {of.warning && <p className="notice">{of.warning}</p>}
      {convertible > 0 && (
        <div className="row">
          <button
            disabled={busy}
            onClick={() => act({ type: "convert_hide", character: character.id })}
          >
            {t`Turn ${convertible} DR of hide into Toughness and Edge Protection`}
          </button>
        </div>
      )}
    </section>
  );
}
