import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { MadeSpell } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/Form";
import { unlessUnchanged, useKnownSpells } from "../spells/form/queries";
import { SpellForm } from "../spells/form/SpellForm";
import { Does } from "./Does";
import { keyFor } from "./Rulings";
import { Search } from "./Search";

export interface Making {
  name: string;
  spell: MadeSpell;
  /** Its name in the book, if it is there already. */
  was?: string;
}

export function SpellDialog({ was, onClose, ...first }: Making & { onClose(): void }) {
  const { send } = useTable();
  const [name, setName] = useState(first.name);
  const isKnown = useKnownSpells().some(({ names }) => names.map(keyFor).includes(keyFor(name)));
  return (
    <Dialog title={was ? t`Change ${{ name: was }}` : t`Make a spell`} onClose={onClose}>
      <SpellForm
        name={name}
        from={first.spell}
        submit={t`Save the spell`}
        forEveryone
        onCopy={(known) => setName(name || known)}
        onSave={(spell) =>
          send({ type: "define_spell", name, spell, was }).catch(unlessUnchanged).then(onClose)
        }
      >
        <Field
          label={t`Name`}
          hint={
            isKnown
              ? t`Yours takes the place of the known spell of this name, until you remove it.`
              : t`It applies to everyone in this campaign who has a spell of this name.`
          }
          name="name"
          value={name}
          onChange={({ target }) => setName(target.value)}
          required
        />
      </SpellForm>
    </Dialog>
  );
}

interface BindProps {
  name: string;
  onOwn(): void;
  onClose(): void;
}

export function BindSpellDialog({ name, onOwn, onClose }: BindProps) {
  const { send } = useTable();
  const entries = useKnownSpells().map((each) => ({ ...each, id: each.names[0] ?? "" }));
  const [chosen, choose] = useState("");
  const entry = entries.find(({ names }) => names.includes(chosen));
  const bind = (means: string | null) =>
    send({ type: "bind_spell", name, means }).catch(unlessUnchanged).then(onClose);
  return (
    <Dialog title={t`What is ${name}?`} onClose={onClose}>
      <div className="stack binding">
        {entry ? (
          <Form submit={t`Bind it for the whole campaign`} onSubmit={() => bind(chosen)}>
            <div className="row">
              <h3 className="grow">
                {chosen} <small>{entry.page}</small>
              </h3>
              <button type="button" onClick={() => choose("")}>
                {t`Choose another`}
              </button>
            </div>
            <section className="element stack" aria-label={t`What it would do`}>
              <Does sentences={entry.does} />
            </section>
            <small>{t`A cost, a time or a duration on a sheet still comes first.`}</small>
          </Form>
        ) : (
          <>
            <Search
              entries={entries}
              missing={t`The catalog has no such spell.`}
              onChoose={choose}
            />
            <div className="row top-aligned">
              <Form plain submit={t`It has no bearing on a fight`} onSubmit={() => bind(null)} />
              <button onClick={onOwn}>{t`Make it a spell of your own`}</button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
