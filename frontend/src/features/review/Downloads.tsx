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
      title="Download"
      note={offersExport ? "Recap, spreadsheets, export" : "Recap, spreadsheets"}
    >
      <div className="choices">
        {file("recap.md", "Recap to share", "Markdown, with what the whole table saw")}
        {file("recap.md", "Your own recap", "Markdown, with your secrets too", true)}
        {file("rolls.csv", "Rolls", "CSV, with every die that you may see")}
        {file("wounds.csv", "Wounds", "CSV, with every hit that landed")}
        {offersExport && file("export", "Campaign export", "Everything, for another server")}
      </div>
    </Fold>
  );
}
