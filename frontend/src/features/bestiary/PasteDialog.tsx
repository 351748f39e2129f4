import { t } from "@lingui/core/macro";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useId, useState } from "react";
import { readSheet, uploadBeast, uploadCharacter } from "../../api/uploads";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert, Check, Field, Form, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { useBestiarySave } from "./saving";
import { StatBlockPreview } from "./StatBlockPreview";

const EXAMPLE = verbatim(`Marsh Lurker
ST: 14  DX: 12  IQ: 7  HT: 12
HP: 16  Dodge: 9  Parry: 10  DR: 2
Claw (14): 1d+1 cutting. Reach C.
Traits: Combat Reflexes.
Skills: Stealth-13.`);
const PAUSE_MS = 300;

const asFile = (text: string) => new File([text], t`stat block`);

interface Props {
  /** It is kept there, and joins the NPCs only if that is asked for. */
  forBestiary?: boolean;
  onClose(): void;
}

export function PasteDialog({ forBestiary, onClose }: Props) {
  const { campaign } = useTable();
  const [text, setText] = useState("");
  const [settled, setSettled] = useState("");
  const { keep, question } = useBestiarySave();
  const id = useId();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const {
    data: sheet,
    error,
    isPlaceholderData,
  } = useQuery({
    queryKey: ["stat-block", settled],
    queryFn: () => readSheet(asFile(settled)),
    placeholderData: keepPreviousData,
    enabled: Boolean(settled),
  });

  async function add(values: Values) {
    const count = values.number("count");
    const isKept = forBestiary || values.has("keep");
    if (!count && !isKept) throw new Error(t`Add some, or keep it in the bestiary.`);
    const isShown = sheet && !isPlaceholderData && settled === text.trim();
    if (!isShown && (await readSheet(asFile(text))).warnings?.length) {
      throw new Error(t`Some of it was not understood. Look that over, then press again.`);
    }
    if (isKept) await keep((how) => uploadBeast(campaign, asFile(text), how));
    if (count) await uploadCharacter(campaign, asFile(text), { count });
    onClose();
  }

  return (
    <Dialog title={t`Paste a stat block`} onClose={onClose}>
      <Form submit={forBestiary ? t`Keep in the bestiary` : t`Add`} onSubmit={add}>
        <div className="field">
          <label htmlFor={id}>{t`Stat block, with its name on the first line`}</label>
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
        {sheet && settled && <StatBlockPreview sheet={sheet} />}
        <div className="row fields">
          <Field
            label={forBestiary ? t`How many to add to the NPCs too` : t`How many`}
            name="count"
            type="number"
            min={0}
            max={50}
            defaultValue={forBestiary ? 0 : 1}
          />
          {!forBestiary && <Check label={t`Keep in the bestiary`} name="keep" />}
        </div>
      </Form>
      {question}
    </Dialog>
  );
}
