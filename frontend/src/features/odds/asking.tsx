import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { api, unwrapAs } from "../../api/client";
import type { OddsAnswer, OddsInput } from "../../api/schema.generated";
import { useDebounced } from "../../ui/debounced";
import { Field } from "../../ui/Form";
import { useAddress } from "../review/address";

/** It asks once the typing has paused. */
export function useOdds(asked: OddsInput | null) {
  const latest = JSON.stringify(asked);
  const settled = useDebounced(latest);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["odds", settled],
    queryFn: ({ signal }) => {
      const body = JSON.parse(settled) as OddsInput | null;
      return body && unwrapAs<OddsAnswer>(api.POST("/api/v1/rules/odds", { body, signal }));
    },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return { data, error, busy: isPlaceholderData || settled !== latest };
}

type Props = ComponentProps<typeof Field> & { name: string };

/** A field that is kept in the URL. Left blank, it counts as its placeholder. */
export function Asked({ name, ...field }: Props) {
  const { text, set } = useAddress();
  return (
    <Field
      autoCapitalize="off"
      defaultValue={text(name)}
      onChange={({ target }) => set({ [name]: target.value.trim() })}
      {...field}
    />
  );
}
