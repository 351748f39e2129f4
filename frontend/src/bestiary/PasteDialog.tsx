import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useId, useState } from "react";
import { readSheet, uploadBeast, uploadCharacter } from "../api/uploads";
import { Lines } from "../campaign/Report";
import { useTable } from "../live/table";
import { Dialog } from "../ui/Dialog";
import { Alert, Check, Field, Form, type Values } from "../ui/Form";
import { attacksText, gist } from "./bestiary";

const EXAMPLE = `Marsh Lurker
ST: 14  DX: 12  IQ: 7  HT: 12
HP: 16  Dodge: 9  Parry: 10  DR: 2
Claw (14): 1d+1 cutting. Reach C.
Traits: Combat Reflexes.
Skills: Stealth-13.`;
const PAUSE_MS = 300;

const asFile = (text: string) => new File([text], "stat block");

export function PasteDialog({ onClose }: { onClose(): void }) {
  const { campaign } = useTable();
  const [text, setText] = useState("");
  const [settled, setSettled] = useState("");
  const id = useId();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data: sheet, error } = useQuery({
    queryKey: ["stat block", settled],
    queryFn: () => readSheet(asFile(settled)),
    placeholderData: keepPreviousData,
    enabled: Boolean(settled),
  });

  async function add(values: Values) {
    const count = values.number("count");
    if (!count && !values.has("keep")) throw new Error("Add some, or keep it in the bestiary.");
    if (values.has("keep")) await uploadBeast(campaign, asFile(text));
    if (count) await uploadCharacter(campaign, asFile(text), { count });
    onClose();
  }

  return (
    <Dialog title="Paste a stat block" onClose={onClose}>
      <Form submit="Add" onSubmit={add}>
        <div className="field">
          <label htmlFor={id}>Stat block, with its name on the first line</label>
          <textarea
            id={id}
            rows={8}
            placeholder={EXAMPLE}
            value={text}
            required
            onChange={({ target }) => setText(target.value)}
          />
        </div>
        <Alert>{error?.message}</Alert>
        {sheet && settled && (
          <section className="stack" aria-label="As it is read">
            <p>
              <b>{sheet.name}.</b> {gist(sheet)}. {attacksText(sheet)}.
            </p>
            <Lines title="Not understood, or left to the GM" of={sheet.warnings} notice />
          </section>
        )}
        <div className="row fields">
          <Field label="How many" name="count" type="number" min={0} max={50} defaultValue={1} />
          <Check label="Keep in the bestiary" name="keep" />
        </div>
      </Form>
    </Dialog>
  );
}
