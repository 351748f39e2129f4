import { useState } from "react";
import { Link } from "wouter";
import type { Beast } from "../../api/schema.generated";
import { uploadBeast } from "../../api/uploads";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Field, Form } from "../../ui/Form";
import { Page } from "../../ui/Shell";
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
      ([a, one], [b, other]) => Number(one.starter) - Number(other.starter) || a.localeCompare(b),
    );

  return (
    <Page title="Bestiary">
      {bestiary && <PreparedEncounters bestiary={bestiary} />}
      <ImportZone
        label="Upload files"
        send={(file) => keep((how) => uploadBeast(campaign, file, how))}
        heading={
          <>
            <h2 className="grow">NPCs kept ready</h2>
            <button onClick={() => setPasting(true)}>Paste a stat block</button>
          </>
        }
      >
        <Field
          label="Search"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ul className="tiles">
          {beasts.map(([name, beast]) => (
            <BeastTile key={name} name={name} beast={beast} />
          ))}
        </ul>
        <small>To change one, add it, edit its sheet, and keep it in the bestiary again.</small>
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
          <span className="tag">starter</span>
        ) : (
          <ConfirmButton
            className="quiet"
            question={`Drop ${name} from the bestiary?`}
            yes="Drop it"
            onConfirm={() => send({ type: "drop_beast", name })}
          >
            Drop
          </ConfirmButton>
        )}
      </div>
      <p>
        {gist(beast.sheet)}
        <br />
        <small>{attacksText(beast.sheet)}</small>
      </p>
      <Form submit="Add" className="row fields" onSubmit={(values) => add(values.number("count"))}>
        <Field label="How many" name="count" type="number" min={1} max={50} defaultValue={1} />
      </Form>
      {added > 0 && (
        <small role="status">
          {added} added to the <Link href="/characters">NPCs</Link>.
        </small>
      )}
    </li>
  );
}
