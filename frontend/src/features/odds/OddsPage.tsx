import "../review/review.css";
import "./odds.css";

import { plural, t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import { useCatalog } from "../../api/catalog";
import type { Ruleset } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Header, Page } from "../../ui/Shell";
import { paramsOf, rulesIn } from "../campaign/rulesInUrl";
import { GROUPS, PresetSelect, SettingFields } from "../campaign/SettingFields";
import { address, useAddress } from "../review/address";
import { AttackCalculator } from "./AttackCalculator";
import { ContestCalculator } from "./ContestCalculator";

/** The groups that bear on these calculators, each with those of its settings that do not. */
const IDLE = {
  graze: [
    "resist_bonus",
    "reduced_follow_up",
    "keep_going",
    "ricochet",
    "slams",
    "hold",
    "half_miss",
    "take_the_hit",
    "intentional",
    "draw_cut",
    "flesh_wounds",
  ],
  toughness: ["point_cost", "limit", "shock", "st_damage"],
  beams: ["mode", "start", "fp_cost", "uses_action", "partial_damage"],
};

function isOffered(setting: string): boolean {
  const [group = "", key = ""] = setting.split(".");
  return group in IDLE && !IDLE[group as keyof typeof IDLE].includes(key);
}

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

  const changed = rules ? Object.keys(paramsOf(rules, presets)).filter(isOffered).length : 0;
  return (
    <>
      <Header />
      <Page title={t`Exact odds`}>
        {rules && (
          <>
            <section className="panel stack other-rules" aria-label={t`Rules`}>
              <PresetSelect
                hint={t`Nothing here changes a campaign.`}
                value={rules.preset}
                onChange={startOver}
              />
              <Fold
                title={t`One setting at a time`}
                note={
                  changed ? plural(changed, { one: "# change", other: "# changes" }) : undefined
                }
              >
                {Object.entries(IDLE).map(([group, idle]) => (
                  <Fold key={group} name="group" title={t(GROUPS[group as keyof typeof IDLE])}>
                    <SettingFields
                      group={group}
                      except={idle}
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
