import { useTable } from "../../live/table";
import { Field, Form } from "../../ui/Form";

export function GameSession() {
  const { state, act, send, busy } = useTable();
  return (
    <section className="panel" aria-label="Game session">
      {state.session ? (
        <div className="row">
          <p className="grow">
            <span className="muted">Now playing:</span> <b>{state.session.name}</b>
          </p>
          <button disabled={busy} onClick={() => act({ type: "close_session" })}>
            Close session
          </button>
        </div>
      ) : (
        <Form
          submit="Open session"
          className="row fields"
          onSubmit={(values) =>
            send({ type: "open_session", name: values.text("name").trim() || undefined })
          }
        >
          <Field
            label="Tonight’s game session"
            name="name"
            placeholder="Its title, if it has one"
            maxLength={100}
          />
        </Form>
      )}
    </section>
  );
}
