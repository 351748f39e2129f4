import { t } from "@lingui/core/macro";
import type { ShownSpell } from "../../api/schema.generated";
import { commaList } from "../../ui/format";

/** How many are played, and which are left to the GM. */
export function SpellSupport({ spells }: { spells: ShownSpell[] }) {
  if (!spells.length) return null;
  const those = (support: ShownSpell["support"]) =>
    spells.filter((each) => each.support === support);
  const [automated, reminders, idle] = [
    those("automated").length,
    those("reminder"),
    those("none").length,
  ];
  return (
    <div>
      <p>
        {commaList([
          t`${automated} automated`,
          reminders.length && t`${{ count: reminders.length }} left to the GM`,
          idle && t`${{ count: idle }} with no bearing on a fight`,
        ])}
      </p>
      {reminders.length > 0 && (
        <dl className="notice">
          <dt>
            <b>{t`Only a reminder`}</b>
          </dt>
          <dd>
            {reminders.map(({ name, page }) => (page ? `${name} [${page}]` : name)).join("; ")}
          </dd>
        </dl>
      )}
    </div>
  );
}

export function SpellReport({ spells }: { spells: ShownSpell[] }) {
  return spells.length ? (
    <div>
      <h3>{t`Spells`}</h3>
      <SpellSupport spells={spells} />
    </div>
  ) : null;
}
