import type { CharacterView } from "../api/schema.generated";
import { useTable } from "../live/table";

export function Portrait({ of }: { of: CharacterView }) {
  const { campaign } = useTable();
  const address = `/api/v1/campaigns/${campaign}/characters/${of.id}/portrait`;
  return (
    of.portrait && (
      <img key={of.portrait} className="portrait" src={`${address}?v=${of.portrait}`} alt="" />
    )
  );
}
