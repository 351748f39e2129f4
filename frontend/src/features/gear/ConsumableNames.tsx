import { useQuery } from "@tanstack/react-query";
import { api, inCampaign, unwrap } from "../../api/client";
import { useTable } from "../../live/table";

/** The potions and scrolls that work by name, as suggestions for the fields that `list` this id. */
export function ConsumableNames({ id }: { id: string }) {
  const { campaign } = useTable();
  const { data } = useQuery({
    queryKey: ["consumables", campaign],
    queryFn: () =>
      unwrap(api.GET("/api/v1/campaigns/{campaign}/consumables", inCampaign(campaign))),
  });
  return (
    <datalist id={id}>
      {[...(data?.potions ?? []), ...(data?.scrolls ?? [])].map(({ name, use }) => (
        <option key={name} value={name}>
          {use.does}
        </option>
      ))}
    </datalist>
  );
}
