import { plural, t } from "@lingui/core/macro";
import type { VolleyView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { LeadBar, SideHeading } from "../contests/ContestProgress";
import { Offer } from "../prompts/Offer";
import { returnsFire, useManeuverOptions } from "../turns/maneuverOptions";

function ReturnFire({ of: { character, foe } }: { of: VolleyView }) {
  const { state, act } = useTable();
  const turn = state.characters[character]?.maneuver ? null : state.encounter?.turn;
  return useManeuverOptions(character)
    .filter(returnsFire)
    .map(
      ({ label, detail, score, command }) =>
        command.type === "attack" &&
        command.target === foe && (
          <Offer
            key={label}
            {...{ label, detail, score }}
            suggested
            barred={false}
            onClick={() => act({ ...command, turn })}
          />
        ),
    );
}

function Volley({ of }: { of: VolleyView }) {
  const { character, foe, label, foe_label, parries } = of;
  const { characters, encounter } = useTable().state;
  const isDue = encounter?.acting === character && characters[character]?.controls;
  const due = { name: characters[character]?.name, label };
  const other = { name: characters[foe]?.name, label: foe_label };
  // Whoever fired first stays on the left.
  const [first, second] = parries % 2 ? [other, due] : [due, other];
  const news = t`${{ name: due.name ?? "" }} is to return fire`;
  return (
    <section className="panel stack" aria-label={t`Volley`}>
      {isDue && <ReturnFire of={of} />}
      <div className="tug">
        <SideHeading {...first} />
        <SideHeading {...second} />
        <LeadBar lead={parries % 2 ? 0.4 : -0.4} label={news} />
      </div>
      <p className="muted">
        {plural(parries, {
          one: "A volley, with # parry so far.",
          other: "A volley, with # parries so far.",
        })}{" "}
        {news}.
      </p>
    </section>
  );
}

export function Volleys() {
  return useTable().state.volleys.map((each) => (
    <Volley key={[each.character, each.foe].sort().join()} of={each} />
  ));
}
