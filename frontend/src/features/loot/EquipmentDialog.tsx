import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Ware } from "../../api/schema.generated";
import { previewEquipment, uploadEquipment } from "../../api/uploads";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Field, Form } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { weight, worth } from "../gear/kit";

const MOST_SHOWN = 100;

export default function EquipmentDialog({ onClose }: { onClose(): void }) {
  const { campaign } = useTable();
  const [list, setList] = useState<{ file: File; rows: Ware[] }>();
  const [counts, setCounts] = useState<Record<number, string>>({});
  const [sought, setSought] = useState("");
  const rows = list?.rows ?? [];
  const found = rows.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  const picked = rows.filter(({ row }) => Number(counts[row]) >= 1);

  async function read(file: File) {
    setList({ file, ...(await previewEquipment(campaign, file)) });
    setCounts({});
  }

  async function add() {
    if (!list || !picked.length) throw new Error(t`Type how many you want of at least one item.`);
    const picks = picked.map(({ row }) => `${row}x${Number(counts[row])}`);
    await uploadEquipment(campaign, list.file, picks.join(","));
    onClose();
  }

  return (
    <Dialog title={t`Add from a file`} onClose={onClose}>
      <div className="stack">
        {!list && (
          <p>{t`Choose an equipment list from GCS. Its weapons and armor come ready to use.`}</p>
        )}
        <FileButton label={t`Choose an .eqp file`} plain={Boolean(list)} onFile={read} />
        {list && (
          <Form submit={t`Add to the stash`} onSubmit={add}>
            <Field
              label={t`Find`}
              type="search"
              value={sought}
              hint={
                found.length > MOST_SHOWN ? t`Only the first ${MOST_SHOWN} are shown.` : undefined
              }
              onChange={({ target }) => setSought(target.value)}
            />
            <ul className="list wares">
              {found.slice(0, MOST_SHOWN).map(({ row, name, pounds, value }) => (
                <li key={row}>
                  <span>
                    {name}
                    <small>{`${weight(pounds)} · ${worth(value)}`}</small>
                  </span>
                  <input
                    aria-label={t`How many of ${name}`}
                    type="number"
                    min={0}
                    max={999_999}
                    placeholder="0"
                    value={counts[row] ?? ""}
                    onChange={({ target }) => setCounts({ ...counts, [row]: target.value })}
                  />
                </li>
              ))}
            </ul>
            <p role="status">
              {commaList(picked.map(({ row, name }) => `${counts[row]} × ${name}`))}
            </p>
          </Form>
        )}
      </div>
    </Dialog>
  );
}
