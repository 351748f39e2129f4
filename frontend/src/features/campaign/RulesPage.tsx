import { Link } from "wouter";
import { useCatalog } from "../../api/catalog";
import type { SetRules } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { address } from "../review/address";
import { paramsOf } from "./rulesInUrl";
import { SampleHit } from "./SampleHit";
import { GROUPS, PresetSelect, SettingFields } from "./SettingFields";

export default function RulesPage() {
  const { state, isGm, change, send } = useTable();
  const { rules, options } = state;
  const presets = useCatalog()?.presets;

  // Until the settings have come, a jump would land short.
  if (!presets) return <Page title="Rules">{null}</Page>;

  const setIn = (group: string) => async (key: string, to: unknown, typed?: boolean) => {
    const command: SetRules = { type: "set_rules", rules: { [group]: { [key]: to } }, merge: true };
    return typed ? send(command) : change(command);
  };

  return (
    <Page title="Rules">
      <p className="muted">
        {isGm ? "A change applies from now on." : "The GM sets these."} Past fights stay as they
        were played.
      </p>
      <nav className="row jumps" aria-label="Rules and calculators">
        {Object.entries(GROUPS).map(([group, title]) => (
          <a key={group} href={`#${group}`}>
            {title}
          </a>
        ))}
        <Link href={address("~/odds", paramsOf(rules, presets))}>The exact odds of any attack</Link>
        <Link href="~/blast">A printable table of blasts</Link>
      </nav>
      <SampleHit />
      <fieldset className="stack" disabled={!isGm}>
        <section className="panel stack">
          <h2>At the table</h2>
          <Check
            label="Real dice"
            hint="Players may roll their own dice and type the total."
            checked={options.real_dice}
            onChange={(event) => change({ type: "set_options", real_dice: event.target.checked })}
          />
          <Check
            label="Open numbers"
            hint="Players see NPCs’ rolls, skills, DR and HP."
            checked={options.open_numbers}
            onChange={(event) =>
              change({ type: "set_options", open_numbers: event.target.checked })
            }
          />
          <Check
            label="Hold NPC rolls"
            hint="The GM looks at each one, and may change it, before the players see the result."
            checked={options.hold_npcs}
            onChange={(event) => change({ type: "set_options", hold_npcs: event.target.checked })}
          />
          <PresetSelect
            hint="Choosing one resets the settings below."
            value={rules.preset}
            onChange={(preset) => change({ type: "set_rules", rules: { preset } })}
          />
        </section>
        {Object.entries(GROUPS).map(([group, title]) => (
          <section key={group} id={group} className="panel stack">
            <h2>{title}</h2>
            <SettingFields group={group} rules={rules} onChange={setIn(group)} />
          </section>
        ))}
      </fieldset>
    </Page>
  );
}
