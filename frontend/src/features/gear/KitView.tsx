import type {
  CharacterView,
  SetWeapon,
  ToughnessAdvice,
  WeaponView,
} from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Field, Form, SelectField, type Values } from "../../ui/Form";
import { Gear } from "./Gear";
import { useKit } from "./kit";

const STATES = ["ready", "unready", "drawn", "stowed", "dropped", "stuck", "broken"] as const;

export function KitView({ character }: { character: CharacterView }) {
  const { id } = character;
  const kit = useKit(id);
  return (
    <>
      <section className="panel stack" aria-label="Gear">
        <h2>Gear</h2>
        <Gear character={character} />
      </section>
      {Boolean(kit?.weapons.length) && (
        <section className="panel stack" aria-label="Weapons">
          <h2>Weapons and ammunition</h2>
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
      <Form submit="Set" className="row fields" onSubmit={save}>
        <b className="grow">{of.name}</b>
        {of.held && (
          <SelectField label="It is" name="state" defaultValue={of.state ?? ""}>
            {!of.state && <option value="">to hand</option>}
            {STATES.map((state) => (
              <option key={state}>{state}</option>
            ))}
          </SelectField>
        )}
        {of.shots !== null && (
          <>
            <Field
              label={`Shots, of ${of.capacity}`}
              name="shots"
              type="number"
              min={0}
              defaultValue={of.shots}
            />
            <Field
              label="Spare"
              name="spare"
              type="number"
              min={0}
              placeholder="plenty"
              defaultValue={of.spare ?? ""}
            />
          </>
        )}
        {of.loads.length > 1 && (
          <SelectField label="Ammunition" name="ammunition" defaultValue={of.ammunition}>
            {of.loads.map((load) => (
              <option key={load} value={load}>
                {load.replace("_", "-")}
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
  const spent = character.numbers?.points_spent;
  return (
    <section className="panel stack" aria-label="Toughness">
      <h2>Toughness {of.level}</h2>
      <p>
        It costs {of.cost} points. ST suggests {of.suggested}, and the campaign allows up to{" "}
        {of.limit}. A point of Edge Protection costs {of.ep_cost}.
        {Boolean(spent) && ` Points spent on flesh wounds: ${spent}.`}
      </p>
      {of.warning && <p className="notice">{of.warning}</p>}
      {of.convertible > 0 && (
        <div className="row">
          <button
            disabled={busy}
            onClick={() => act({ type: "convert_hide", character: character.id })}
          >
            Turn {of.convertible} DR of hide into Toughness and Edge Protection
          </button>
        </div>
      )}
    </section>
  );
}
