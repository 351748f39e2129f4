import { Trans } from "@lingui/react/macro";
import { Name } from "../../ui/Name";

export function WhoseTurn({ name: whose }: { name: string }) {
  const name = <Name of={whose} />;
  return (
    <Trans comment="Keep all the words inside the tag, which may go before the name.">
      {name}
      <span className="ending">’s turn</span>
    </Trans>
  );
}
