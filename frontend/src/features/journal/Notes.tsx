import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { queries } from "../../api/client";
import type { CampaignInfo, Noted } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form } from "../../ui/Form";

export function useMayNote(): boolean {
  const { campaign, state } = useTable();
  const archived = queries.getQueryData<CampaignInfo>(["campaign", campaign])?.archived;
  return state.you.role !== "spectator" && !archived;
}

export function NoteList({ of, linked }: { of: Noted[]; linked?: boolean }) {
  const { state, isGm, act, busy } = useTable();
  return (
    <ul className="list">
      {of.map(({ note, title }) => (
        <li key={note.id} className="note-row">
          <p>
            <small>
              {note.shared
                ? t`${{ author: note.author_name }}, for everyone`
                : t`${{ author: note.author_name }}, privately`}
            </small>
            <span>{note.text || t`Bookmark`}</span>
            {linked && (
              <Link href={`/review/cards/${note.about}`}>
                {title ?? t`Event ${{ seq: note.about }}`}
              </Link>
            )}
          </p>
          {(isGm || note.author === state.you.member) && (
            <button
              className="quiet"
              disabled={busy}
              onClick={() => act({ type: "remove_note", note: note.id })}
            >
              {t`Remove`}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function NoteForm({ about, label }: { about: number; label: string }) {
  const { isGm, send } = useTable();
  return (
    useMayNote() && (
      <Form
        submit={t`Save note`}
        onSubmit={(values) =>
          send({ type: "add_note", about, text: values.text("text"), shared: values.has("shared") })
        }
      >
        <Field
          label={label}
          hint={t`Leave it empty for a bookmark.`}
          name="text"
          maxLength={4000}
          autoComplete="off"
        />
        <Check
          label={t`Everyone may read it`}
          hint={isGm ? t`Otherwise only GMs can.` : t`Otherwise only you and the GM can.`}
          name="shared"
        />
      </Form>
    )
  );
}
