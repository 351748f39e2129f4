import { useState } from "react";
import { Link, useLocation } from "wouter";
import type { Bestiary, Prepared } from "../api/schema.generated";
import { useTable } from "../live/table";
import { address } from "../review/address";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { Field, Form, type Values } from "../ui/Form";
import { foesText } from "./bestiary";

export function PreparedEncounters({ bestiary }: { bestiary: Bestiary }) {
  const { send } = useTable();
  const [editing, setEditing] = useState<string>();
  const encounters = Object.entries(bestiary.encounters);
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Prepared encounters</h2>
        <button onClick={() => setEditing("")}>Prepare one</button>
      </div>
      {!encounters.length && (
        <p className="empty">List the foes now, and start the fight with one tap later.</p>
      )}
      {encounters.map(([name, prepared]) => (
        <div key={name} className="panel row">
          <Deployable name={name} prepared={prepared} />
          <Link
            className="button"
            aria-label={`Simulate ${name}`}
            href={address("/simulations/new", { prepared: name })}
          >
            Simulate
          </Link>
          <button className="quiet" aria-label={`Edit ${name}`} onClick={() => setEditing(name)}>
            Edit
          </button>
          <ConfirmButton
            className="quiet"
            aria-label={`Drop ${name}`}
            question={`Drop ${name}?`}
            yes="Drop it"
            onConfirm={() => send({ type: "drop_encounter", name })}
          >
            Drop
          </ConfirmButton>
        </div>
      ))}
      {editing !== undefined && (
        <PrepareDialog name={editing} bestiary={bestiary} onClose={() => setEditing(undefined)} />
      )}
    </section>
  );
}

export function Deployable({ name, prepared }: { name: string; prepared: Prepared }) {
  const { state, busy, act } = useTable();
  const [, navigate] = useLocation();
  const party = Object.values(state.characters).filter(({ kind, down }) => kind === "pc" && !down);

  function deploy(against: number[]) {
    act({ type: "deploy_encounter", name, against });
    navigate("/");
  }

  return (
    <>
      <p className="grow">
        <b>{name}</b>
        <br />
        <small>{[foesText(prepared), prepared.notes].filter(Boolean).join(". ")}</small>
      </p>
      <button disabled={busy} aria-label={`Add the foes of ${name}`} onClick={() => deploy([])}>
        Add the foes
      </button>
      {!state.encounter && party.length > 0 && (
        <button
          className="primary"
          disabled={busy}
          aria-label={`Start ${name}`}
          onClick={() => deploy(party.map(({ id }) => id))}
        >
          Start
        </button>
      )}
    </>
  );
}

function PrepareDialog({
  name,
  bestiary,
  onClose,
}: {
  name: string;
  bestiary: Bestiary;
  onClose(): void;
}) {
  const { send } = useTable();
  const was = bestiary.encounters[name];
  const beasts = Object.keys(bestiary.beasts).sort();

  async function save(values: Values) {
    const foes = beasts
      .map((beast) => ({ beast, count: values.number(`count.${beast}`) ?? 0 }))
      .filter(({ count }) => count);
    const called = values.text("name").trim();
    if (!foes.length) throw new Error("Say how many of at least one.");
    if (called !== name && called in bestiary.encounters) throw new Error("That name is taken.");
    await send({ type: "prepare_encounter", name: called, foes, notes: values.text("notes") });
    if (was && called !== name) await send({ type: "drop_encounter", name });
    onClose();
  }

  return (
    <Dialog title="Prepare an encounter" onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <Field label="Name" name="name" defaultValue={name} maxLength={100} required />
        <div className="numbers places counts">
          {beasts.map((beast) => (
            <Field
              key={beast}
              label={beast}
              name={`count.${beast}`}
              type="number"
              min={0}
              max={200}
              placeholder="0"
              defaultValue={was?.foes.find((each) => each.beast === beast)?.count}
            />
          ))}
        </div>
        <Field
          label="Notes, for you alone"
          name="notes"
          defaultValue={was?.notes}
          maxLength={4000}
        />
      </Form>
    </Dialog>
  );
}
