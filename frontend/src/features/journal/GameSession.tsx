import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Field, Form } from "../../ui/Form";

export function GameSession() {
  const { state, act, send, busy } = useTable();
  return (
    <section className="panel" aria-label={t`Game session`}>
      {state.session ? (
        <div className="row">
          <p className="grow">
            <span className="muted">{t`Now playing:`}</span> <b>{state.session.name}</b>
          </p>
          <button disabled={busy} onClick={() => act({ type: "close_session" })}>
            {t`Close session`}
          </button>
        </div>
      ) : (
        <Form
          submit={t`Open session`}
          className="row fields"
          onSubmit={(values) =>
            send({ type: "open_session", name: values.text("name").trim() || undefined })
          }
        >
          <Field
            label={t`Tonight’s game session`}
            name="name"
            placeholder={t`Its title, if it has one`}
            maxLength={100}
          />
        </Form>
      )}
    </section>
  );
}
