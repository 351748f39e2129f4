import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Alert, Check } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { useBestiarySave } from "../bestiary/saving";
import { HideSwitch } from "../encounters/HideSwitch";
import AdjustDialog from "../injury/AdjustDialog";
import { Pools } from "../injury/Pools";
import { StatusTags } from "../injury/StatusTags";
import { MookEdits } from "./MookEdits";
import { PlayedBy } from "./PlayedBy";
import { Portrait } from "./Portrait";
import { useSheet } from "./sheet";
import { SheetButtons } from "./SheetButtons";
import { SheetView } from "./SheetView";

export default function CharacterPage({ id }: { id: string }) {
  const character = useTable().state.characters[id];
  const { data: sheet, error } = useSheet(character);

  if (!character) {
    return (
      <Page title={t`No such character`}>
        <Link href="/characters">{t`See who is in the campaign`}</Link>
      </Page>
    );
  }
  return (
    <Page title={character.name}>
      <section className="panel stack">
        <div className="row">
          <Portrait of={character} />
          {character.numbers && <Pools of={character.numbers} />}
          <StatusTags of={character} />
          {character.controls?.knows_spells && <SheetButtons of={character} only="spells" />}
          <Link href="/" className="button">
            {t`To the table`}
          </Link>
        </div>
        {character.controls && <Controls character={character} />}
      </section>
      <MookEdits of={character}>
        {sheet && <SheetView sheet={sheet} character={character} />}
      </MookEdits>
      {error && <p className="empty">{error.message}</p>}
    </Page>
  );
}

function Controls({ character }: { character: CharacterView }) {
  const { state, isGm, busy, act, change, send } = useTable();
  const [, navigate] = useLocation();
  const [adjusting, setAdjusting] = useState(false);
  const [unkept, setUnkept] = useState("");
  const { keep, question } = useBestiarySave();
  const { id, controls, owner } = character;
  const control = { type: "set_control", character: id } as const;
  const mayType = state.options.real_dice || !owner;
  const notYet = isGm ? t`This allows them for every player.` : t`The GM can allow them, on Rules.`;

  function setRealDice(real_dice: boolean) {
    if (!mayType) change({ type: "set_options", real_dice });
    change({ ...control, real_dice });
  }

  const shelve = () =>
    void keep((how) => send({ type: "save_beast", character: id, ...how })).then(
      () => navigate("/characters/bestiary"),
      (failure: Error) => setUnkept(failure.message),
    );

  const remove = () =>
    send({ type: "remove_character", character: id }).then(() => navigate("/characters"));

  return (
    <>
      <div className="row top-aligned">
        <Check
          label={t`Answer automatically`}
          hint={t`Best defense and HT rolls, with no prompt.`}
          checked={controls?.automatic}
          onChange={(event) => change({ ...control, automatic: event.target.checked })}
        />
        <Check
          label={t`Use real dice`}
          hint={mayType ? t`Each roll asks for its total.` : notYet}
          checked={mayType && controls?.real_dice}
          disabled={!mayType && !isGm}
          onChange={(event) => setRealDice(event.target.checked)}
        />
        {isGm && <HideSwitch of={character} />}
      </div>
      {isGm && (
        <div className="row fields">
          <PlayedBy character={character} />
          <button onClick={() => setAdjusting(true)}>{t`Adjust`}</button>
          <button
            disabled={busy}
            onClick={() => {
              act({ type: "add_character", copy_of: id });
              navigate("/characters");
            }}
          >
            {t`Copy as a mook`}
          </button>
          {character.kind !== "pc" && (
            <button disabled={busy} onClick={shelve}>
              {t`Keep in the bestiary`}
            </button>
          )}
          <ConfirmButton
            question={t`Remove ${{ name: character.name }} from the campaign?`}
            detail={t`Undo can bring them back.`}
            yes={t`Remove them`}
            onConfirm={remove}
          >
            {t`Remove`}
          </ConfirmButton>
        </div>
      )}
      <Alert>{unkept}</Alert>
      {question}
      {adjusting && <AdjustDialog character={character} onClose={() => setAdjusting(false)} />}
    </>
  );
}
