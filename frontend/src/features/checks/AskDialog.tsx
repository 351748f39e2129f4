import { useQueries } from "@tanstack/react-query";
import { useId, useState } from "react";
import { api, unwrap } from "../../api/client";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { Stepper } from "../../ui/Stepper";
import { CharacterPicker, pickedCharacters } from "../party/CharacterPicker";
import { secrecyOf } from "./rolling";

const USUAL = ["Perception", "Fright Check", "Will", "HT"];

export function AskDialog({ onClose }: { onClose(): void }) {
  const { send } = useTable();
  const [name, setName] = useState("Perception");
  const [modifier, setModifier] = useState(0);
  const [secrecy, setSecrecy] = useState("open");
  const names = useNames();
  const list = useId();

  const ask = async (values: Values) => {
    await send({
      type: "call_checks",
      characters: pickedCharacters(values),
      name,
      modifier,
      default: values.text("default"),
      reason: values.text("reason"),
      at_once: values.has("at_once"),
      ...secrecyOf(secrecy),
    });
    onClose();
  };

  return (
    <Dialog title="Ask for a roll" onClose={onClose}>
      <Form submit={secrecy === "blind" ? "Roll it blind" : "Ask for it"} onSubmit={ask}>
        <CharacterPicker />
        <div className="row usual">
          {USUAL.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === name}
              onClick={() => setName(each)}
            >
              {each}
            </button>
          ))}
        </div>
        <div className="row fields">
          <Field
            label="Roll against"
            placeholder="Any skill or attribute"
            list={list}
            autoComplete="off"
            required
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
          <Stepper label="Modifier" value={modifier} onChange={setModifier} />
        </div>
        <datalist id={list}>
          {names.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </datalist>
        {!USUAL.includes(name) && (
          <Field
            label="Default"
            name="default"
            placeholder="DX-5"
            hint="For those who lack the skill. Without one, they do not roll."
            maxLength={200}
          />
        )}
        <Field label="Reason" name="reason" placeholder="Optional" maxLength={200} />
        <SelectField
          label="Seen by"
          value={secrecy}
          onChange={({ target }) => setSecrecy(target.value)}
        >
          <option value="open">Everyone</option>
          <option value="private">Each player sees only his own</option>
          <option value="blind">Only me (blind)</option>
        </SelectField>
        {secrecy === "blind" ? (
          <small>The server rolls at once, and no player is told.</small>
        ) : (
          <Check label="At once" hint="The server rolls, and nobody is asked." name="at_once" />
        )}
      </Form>
    </Dialog>
  );
}

/** What anyone in the party can roll against. */
function useNames(): string[] {
  const { campaign, state } = useTable();
  const party = Object.values(state.characters).filter(({ kind }) => kind === "pc");
  const answers = useQueries({
    queries: party.map(({ id, controls }) => ({
      queryKey: ["check-names", campaign, id, controls?.sheet],
      queryFn: () =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/characters/{id}/checks", {
            params: { path: { campaign, id } },
          }),
        ),
    })),
  });
  const checks = answers.flatMap(({ data }) => data?.checks ?? []);
  const names = checks.filter(({ group }) => group !== "Attacks").map(({ name }) => name);
  return [...new Set(names)].sort();
}
