import { t } from "@lingui/core/macro";
import type { CharacterView, Mount } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Form, SelectField, type Values } from "../../ui/Form";

const named = ({ id, name }: CharacterView) => (
  <option key={id} value={id}>
    {name}
  </option>
);

/** Mounting and dismounting that take no turn: between fights, or by the GM's word. */
export default function Mounts() {
  const { state, isGm, busy, send, change } = useTable();
  const own = Object.values(state.characters).filter((each) => each.controls && !each.inanimate);
  const riders = own.filter(({ id, seat }) => seat?.rider === id);
  const free = own.filter(({ seat, down }) => !seat && !down);
  const beast = free.find(({ controls }) => controls?.is_a_beast);

  const mount = (values: Values) =>
    send({
      type: "mount",
      character: Number(values.text("character")),
      mount: Number(values.text("mount")),
      tack: (values.text("tack") || undefined) as Mount["tack"],
      passenger: values.has("passenger"),
      at_once: isGm,
    });

  return (
    <div className="stack">
      {riders.map(({ id, name, seat }) => (
        <div key={id} className="row">
          <span className="grow">
            {t`${name} rides ${{ mount: state.characters[seat?.mount ?? 0]?.name ?? "" }}.`}
          </span>
          {isGm && state.encounter?.order.includes(id) && (
            <button
              disabled={busy}
              onClick={() =>
                change({ type: "spook_mount", character: id, spooked: !seat?.spooked })
              }
            >
              {seat?.spooked ? t`Calm it` : t`Spook it`}
            </button>
          )}
          <button
            disabled={busy}
            onClick={() => change({ type: "dismount", character: id, at_once: isGm })}
          >
            {t`Dismount`}
          </button>
        </div>
      ))}
      {free.length > 1 ? (
        <Form key={free.length} submit={t`Mount up`} onSubmit={mount} plain>
          <div className="row fields">
            <SelectField
              label={t`Rider`}
              name="character"
              defaultValue={free.find((each) => each !== beast)?.id}
            >
              {free.map(named)}
            </SelectField>
            <SelectField
              label={t({ message: "Mount", context: "what is ridden" })}
              name="mount"
              defaultValue={(beast ?? free.at(-1))?.id}
            >
              {free.map(named)}
            </SelectField>
            <SelectField label={t`Saddle`} name="tack">
              <option value="">{t`Saddle and stirrups`}</option>
              <option value="war_saddle">{t`War saddle`}</option>
              <option value="bareback">{t`Bareback`}</option>
            </SelectField>
          </div>
          <Check
            label={t`Only a passenger`}
            hint={t`The mount keeps its own turn, and goes where it likes.`}
            name="passenger"
          />
        </Form>
      ) : (
        isGm && <p className="muted">{t`For another mount, add a horse from the bestiary.`}</p>
      )}
    </div>
  );
}
