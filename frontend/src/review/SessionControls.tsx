import type { Session } from "../api/schema.generated";
import { useTable } from "../live/table";
import { Fold } from "../ui/Fold";
import { Field, Form } from "../ui/Form";

export function SessionControls({ session: { id, name, closed, revealed } }: { session: Session }) {
  const { act, send, busy } = useTable();
  const reveal = () =>
    (revealed || confirm(`Let everyone see the NPCs’ numbers and the whole map in ${name}?`)) &&
    act({ type: "reveal_session", session: id, revealed: !revealed });

  return (
    <Fold title="Reveal or rename">
      <div className="row">
        <p className="grow muted">
          Revealing shows this session’s NPC rolls and HP, and everyone on its map, even if you
          placed them for later. Whispers, secret rolls, private notes and NPC sheets stay secret.{" "}
          {!closed && "Close the session first."}
        </p>
        <button disabled={busy || !closed} onClick={reveal}>
          {revealed ? "Hide again" : "Reveal to the players"}
        </button>
      </div>
      <Form
        key={name}
        submit="Rename"
        className="row fields"
        onSubmit={(values) =>
          send({ type: "rename_session", session: id, name: values.text("name") })
        }
      >
        <Field label="Session name" name="name" defaultValue={name} maxLength={100} required />
      </Form>
    </Fold>
  );
}
