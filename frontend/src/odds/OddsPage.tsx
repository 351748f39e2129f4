import "../styles/review.css";
import "../styles/odds.css";

import { useLocation } from "wouter";
import { useCatalog } from "../api/catalog";
import type { Ruleset } from "../api/schema.generated";
import { GROUPS, PresetSelect, SettingFields } from "../campaign/SettingFields";
import { address, useAddress } from "../review/address";
import { paramsOf, rulesIn } from "../review/rules";
import { count } from "../review/words";
import { Fold } from "../ui/Fold";
import { Header, Page } from "../ui/Shell";
import { AttackCalculator } from "./AttackCalculator";
import { ContestCalculator } from "./ContestCalculator";

const BEARING = Object.entries(GROUPS).filter(([group]) => group !== "explosions");

/** All that it shows is in its URL. */
export default function OddsPage() {
  const [location, navigate] = useLocation();
  const { params, text, set } = useAddress();
  const presets = useCatalog()?.presets;
  const preset = presets?.find((each) => each.preset === text("preset")) ?? presets?.[0];
  const given = [...params].filter(([name]) => name !== "preset");
  const rules = preset && ((rulesIn(new URLSearchParams(given), preset) ?? preset) as Ruleset);

  function startOver(preset: string) {
    const kept = Object.fromEntries(given.filter(([name]) => !name.includes(".")));
    navigate(address(location, { ...kept, preset }), { replace: true });
  }

  const changed = rules ? Object.keys(paramsOf(rules, presets)).length - 1 : 0;
  return (
    <>
      <Header />
      <Page title="Exact odds">
        {rules && (
          <>
            <section className="panel stack other-rules" aria-label="Rules">
              <PresetSelect
                hint="Nothing here changes a campaign."
                value={rules.preset}
                onChange={startOver}
              />
              <Fold
                title="One setting at a time"
                note={changed ? count(changed, "change") : undefined}
              >
                {BEARING.map(([group, title]) => (
                  <Fold key={group} name="group" title={title}>
                    <SettingFields
                      group={group}
                      rules={rules}
                      onChange={async (key, to) => set({ [`${group}.${key}`]: JSON.stringify(to) })}
                    />
                  </Fold>
                ))}
              </Fold>
            </section>
            <AttackCalculator rules={rules} />
            <ContestCalculator rules={rules} />
          </>
        )}
      </Page>
    </>
  );
}
