import { plural, t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import { api, unwrapAs } from "../../api/client";
import type { Card, Closeup, WhatIf as Answer } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Alert } from "../../ui/Form";
import { translated } from "../../ui/labels";
import { rulesIn } from "../campaign/rulesInUrl";
import { GROUPS, PresetSelect, SettingFields } from "../campaign/SettingFields";
import { CardView } from "../table/Cards";
import { address, useAddress } from "./address";
import { useReview } from "./queries";

export function WhatIf({ closeup, card }: { closeup: Closeup; card: Card }) {
  const [location, navigate] = useLocation();
  const { params, set } = useAddress();
  const rules = rulesIn(params, closeup.rules);
  const { data, error, isPlaceholderData } = useReview(
    ["what-if", closeup.id, rules],
    async (path) =>
      rules
        ? unwrapAs<Answer>(
            api.POST("/api/v1/campaigns/{campaign}/cards/{seq}/what-if", {
              params: { path: { ...path, seq: closeup.id } },
              body: { rules },
            }),
          )
        : null,
  );
  const shown = data?.rules ?? closeup.rules;
  const startOver = (preset?: string) => navigate(address(location, { preset }), { replace: true });

  return (
    <div className="side-by-side">
      <section className="stack" aria-label={t`As played`}>
        <h2>{t`As played`}</h2>
        <CardView card={card} open />
      </section>
      <section className="stack" aria-label={t`What if`} aria-busy={isPlaceholderData}>
        <h2>{t`What if`}</h2>
        <div className="panel stack other-rules">
          <PresetSelect
            hint={t`The same dice under other rules. Nothing is saved.`}
            value={shown.preset}
            onChange={startOver}
          />
          <Fold title={t`One setting at a time`}>
            {Object.entries(translated(GROUPS)).map(([group, title]) => (
              <Fold key={group} name="group" title={title}>
                <SettingFields
                  group={group}
                  rules={shown}
                  onChange={async (key, to) => set({ [`${group}.${key}`]: JSON.stringify(to) })}
                />
              </Fold>
            ))}
          </Fold>
          {rules && <button onClick={() => startOver()}>{t`Back to the rules as played`}</button>}
        </div>
        <Alert>{error?.message}</Alert>
        {data && <CardView card={data.card} open />}
        {Boolean(data?.new_rolls) && (
          <p className="notice">
            {plural(
              { rolls: data?.new_rolls ?? 0 },
              {
                one: "This way needs # roll that the table never made, so those dice are new.",
                other: "This way needs # rolls that the table never made, so those dice are new.",
              },
            )}
          </p>
        )}
      </section>
    </div>
  );
}
