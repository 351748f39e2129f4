import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { viewed } from "../../live/viewpoint";
import { Fold } from "../../ui/Fold";
import { address, type Scope } from "./address";

/** With `whole`, the GM is offered the campaign's export too. */
export function Downloads({ of, whole }: { of: Scope; whole?: boolean }) {
  const { campaign, isGm } = useTable();
  const offersExport = whole && isGm;
  const file = (name: string, label: string, about: string, secrets?: boolean) => (
    <a
      className="button choice"
      href={viewed(address(`/api/v1/campaigns/${campaign}/${name}`, { ...of, secrets }))}
      download
    >
      <span>
        {label}
        <small>{about}</small>
      </span>
    </a>
  );
  return (
    <Fold
      title={t`Download`}
      note={offersExport ? t`Recap, spreadsheets, export` : t`Recap, spreadsheets`}
    >
      <div className="choices">
        {file("recap.md", t`Recap to share`, t`Markdown, with what the whole table saw`)}
        {file("recap.md", t`Your own recap`, t`Markdown, with your secrets too`, true)}
        {file(
          "rolls.csv",
          t({ message: "Rolls", context: "a file of dice rolls" }),
          t`CSV, with every die that you may see`,
        )}
        {file("wounds.csv", t`Wounds`, t`CSV, with every hit that landed`)}
        {offersExport && file("export", t`Campaign export`, t`Everything, for another server`)}
      </div>
    </Fold>
  );
}
