import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { SpellInUse } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { verbatim } from "../../ui/labels";
import { Page } from "../../ui/Shell";
import { columnsText } from "../spells/words";
import { Does } from "./Does";
import { useCampaignSpells } from "./queries";
import { RemoveButton, Row, Section, UnbindButton, Unlisted } from "./Rulings";
import { BindSpellDialog, type Making, SpellDialog } from "./SpellDialogs";

const BLANK = { kind: verbatim("Regular"), cost: "1", time: verbatim("1 sec") };

export default function SpellsPage() {
  const { send } = useTable();
  const { data: book, error } = useCampaignSpells();
  const [making, setMaking] = useState<Making>();
  const [binding, setBinding] = useState<SpellInUse>();
  if (!book) {
    return (
      <Page title={t`Spells`}>
        <Alert>{error?.message}</Alert>
      </Page>
    );
  }

  const forget = (name: string) => send({ type: "forget_spell", name });
  return (
    <Page title={t`Spells`}>
      <p className="muted">
        {t`What you say here holds for every sheet and scroll in this campaign with a spell of that name, now or later. A spell that its owner has set up keeps his set-up.`}
      </p>
      <Section
        title={t`Your own spells`}
        empty={!book.own.length && t`None yet. Start from nothing, or copy a known spell.`}
        action={
          <button className="primary" onClick={() => setMaking({ name: "", spell: BLANK })}>
            {t`Make a spell`}
          </button>
        }
      >
        {book.own.map((each) => (
          <Row key={each.name} trait={each} about={<About of={each} />}>
            <button onClick={() => setMaking({ ...each, was: each.name })}>{t`Change`}</button>
            <RemoveButton name={each.name} onForget={forget} />
          </Row>
        ))}
      </Section>
      <Section
        title={t`Left to you`}
        lead={t`These are rolled and paid for, and then you are reminded to say what they do.`}
        empty={!book.reminders.length && t`No spell in this campaign is only a reminder.`}
      >
        {book.reminders.map((each) => (
          <Row key={each.name} trait={each} about={<About of={each} />}>
            <button onClick={() => setBinding(each)}>{t`Bind`}</button>
            <button onClick={() => setMaking(each)}>{t`Make it`}</button>
          </Row>
        ))}
        <Unlisted unlisted={book.unlisted} />
      </Section>
      {book.bound.length > 0 && (
        <Section title={t`Bound names`}>
          {book.bound.map((each) => {
            const { name, means } = each;
            const told = means ? t`Played as ${means}` : t`It has no bearing on a fight.`;
            return (
              <Row key={name} trait={each} about={<About of={each} told={told} />}>
                <button onClick={() => setBinding(each)}>{t`Change`}</button>
                <UnbindButton name={name} onForget={forget} />
              </Row>
            );
          })}
        </Section>
      )}
      {making && <SpellDialog {...making} onClose={() => setMaking(undefined)} />}
      {binding && (
        <BindSpellDialog
          name={binding.name}
          onOwn={() => (setMaking(binding), setBinding(undefined))}
          onClose={() => setBinding(undefined)}
        />
      )}
    </Page>
  );
}

function About({ of, told }: { of: SpellInUse; told?: string }) {
  const { spell, page, does = [], set_up = 0 } = of;
  return (
    <>
      <p className={told ? undefined : "muted"}>{told ?? commaList([columnsText(spell), page])}</p>
      <Does sentences={does} />
      {set_up > 0 && (
        <p className="muted">
          {plural(set_up, {
            one: "# sheet keeps a set-up of its own.",
            other: "# sheets keep set-ups of their own.",
          })}
        </p>
      )}
    </>
  );
}
