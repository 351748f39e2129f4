import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Link } from "wouter";
import type { Beast } from "../../api/schema.generated";
import { uploadBeast } from "../../api/uploads";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Field, Form } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { traitsNote } from "../sheets/TraitReport";
import { ImportZone } from "../sheets/Upload";
import { attacksText, gist, useBestiary } from "./bestiary";
import { PasteDialog } from "./PasteDialog";
import { PreparedEncounters } from "./PreparedEncounters";
import { useBestiarySave } from "./saving";

export default function BestiaryPage() {
  const { campaign } = useTable();
  const bestiary = useBestiary();
  const { keep, question } = useBestiarySave();
  const [pasting, setPasting] = useState(false);
  const [search, setSearch] = useState("");
  const beasts = Object.entries(bestiary?.beasts ?? {})
    .filter(([name]) => name.toLowerCase().includes(search.toLowerCase()))
    .sort(
      ([a, one], [b, other]) =>
        Number(one.starter) - Number(other.starter) || a.localeCompare(b, i18n.locale),
    );

  return (
    <Page title={t`Bestiary`}>
      {bestiary && <PreparedEncounters bestiary={bestiary} />}
      <ImportZone
        label={t`Upload files`}
        send={(file) => keep((how) => uploadBeast(campaign, file, how))}
        heading={
          <>
            <h2 className="grow">{t`NPCs kept ready`}</h2>
            <button onClick={() => setPasting(true)}>{t`Paste a stat block`}</button>
          </>
        }
      >
        <Field
          label={t`Search`}
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ul className="tiles">
          {beasts.map(([name, beast]) => (
            <BeastTile key={name} name={name} beast={beast} />
          ))}
        </ul>
        <small>
          <Trans>To change one, add it, edit its sheet, and keep it in the bestiary again.</Trans>
        </small>
      </ImportZone>
      {pasting && <PasteDialog forBestiary onClose={() => setPasting(false)} />}
      {question}
    </Page>
  );
}

function BeastTile({ name, beast }: { name: string; beast: Beast }) {
  const { send } = useTable();
  const [added, setAdded] = useState(0);

  async function add(count = 1) {
    setAdded(0);
    await send({ type: "add_character", beast: name, count, kind: "mook" });
    setAdded(added + count);
  }

  return (
    <li className="panel stack beast" aria-label={name}>
      <div className="row spread">
        <h3>{name}</h3>
        {beast.starter ? (
          <span className="tag">{t`starter`}</span>
        ) : (
          <ConfirmButton
            className="quiet"
            question={t`Drop ${name} from the bestiary?`}
            yes={t`Drop it`}
            onConfirm={() => send({ type: "drop_beast", name })}
          >
            {t({ message: "Drop", context: "from the bestiary" })}
          </ConfirmButton>
        )}
      </div>
      <p>
        {gist(beast.sheet)}
        <br />
        <small>{attacksText(beast.sheet)}</small>
        <br />
        <small>{traitsNote(beast.sheet.traits ?? [])}</small>
      </p>
      <Form
        submit={t`Add`}
        className="row fields"
        onSubmit={(values) => add(values.number("count"))}
      >
        <Field label={t`How many`} name="count" type="number" min={1} max={50} defaultValue={1} />
      </Form>
      {added > 0 && (
        <small role="status">
          <Trans>
            {added} added to the <Link href="/characters">NPCs</Link>.
          </Trans>
        </small>
      )}
    </li>
  );
}
