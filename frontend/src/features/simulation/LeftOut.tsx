import { Plural, Trans } from "@lingui/react/macro";
import { commaList } from "../../ui/format";

export function LeftOut({ names = [] }: { names?: string[] }) {
  const count = names.length;
  const who = <b>{commaList(names)}</b>;
  return (
    count > 0 && (
      <p className="notice">
        <Plural
          value={count}
          one={<Trans>Without {who}, who is down already.</Trans>}
          other={<Trans>Without {who}, who are down already.</Trans>}
        />
      </p>
    )
  );
}
