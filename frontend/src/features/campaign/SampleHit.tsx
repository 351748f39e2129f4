import { t } from "@lingui/core/macro";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useCatalog } from "../../api/catalog";
import { api, unwrap } from "../../api/client";
import type { SampleHit as Sample } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert, SelectField } from "../../ui/Form";
import { Options } from "../../ui/Options";
import { Workings } from "../table/Cards";

const MARGINS = [2, 1, 0, -1, -2];
function marginText(signedMargin: number) {
  const margin = Math.abs(signedMargin);
  return signedMargin < 0 ? t`Misses by ${margin}` : t`Made by ${margin}`;
}

/** One fixed hit, played by the server under the rules as they now stand. */
export function SampleHit() {
  const { rules } = useTable().state;
  const [chosen, setChosen] = useState<Sample>({ sample: "arrow", attack: 0, defense: -1 });
  const body = { ...chosen, rules };
  const { data: card, error } = useQuery({
    queryKey: ["sample", body],
    queryFn: () => unwrap(api.POST("/api/v1/rules/sample", { body })),
    placeholderData: keepPreviousData,
  });
  const margin = (roll: "attack" | "defense", label: string) => (
    <SelectField
      label={label}
      value={chosen[roll]}
      onChange={(event) => setChosen({ ...chosen, [roll]: Number(event.target.value) })}
    >
      {MARGINS.map((each) => (
        <option key={each} value={each}>
          {marginText(each)}
        </option>
      ))}
    </SelectField>
  );

  return (
    <section className="sample panel" aria-label={t`Sample hit`}>
      <details open={matchMedia("(min-width: 1000px)").matches}>
        <summary>
          <span className="label">{t`Sample hit, on Toughness 2`}</span>
          <b aria-live="polite">{card && [card.title, ...card.notes].join(" ")}</b>
        </summary>
        <div className="stack">
          <SelectField
            label={t`The blow`}
            value={chosen.sample}
            onChange={({ target }) =>
              setChosen({ ...chosen, sample: target.value as Sample["sample"] })
            }
          >
            <Options of={useCatalog()?.samples ?? {}} />
          </SelectField>
          <div className="row fields">
            {margin("attack", t`The attack`)}
            {margin("defense", t`The Dodge`)}
          </div>
          {card && <Workings of={card.workings} />}
          <Alert>{error?.message}</Alert>
        </div>
      </details>
    </section>
  );
}
