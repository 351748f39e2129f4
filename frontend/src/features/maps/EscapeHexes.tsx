import { use, useEffect, useState } from "react";
import type { Way } from "../../api/schema.generated";
import { Select } from "../../ui/Form";
import type { Hex } from "./geometry";
import { PointerContext } from "./pointer";

interface Props {
  label: string;
  of?: Way[];
  onChange(to: Hex | undefined): void;
}

/** Where a Retreat or a dive goes. Left alone, it is the first, which the server thinks best. */
export function Ways({ label, of = [], onChange }: Props) {
  const [index, setIndex] = useState(0);
  const showWay = use(PointerContext)?.showWay; // prompts appear on pages without a map too
  const to = of[index]?.to;
  useEffect(() => {
    showWay?.(to);
    return () => showWay?.(undefined);
  }, [to, showWay]);

  return (
    of.length > 0 && (
      <Select
        label={`${label} to`}
        className="ways"
        onChange={({ target }) => {
          setIndex(target.selectedIndex);
          onChange(of[target.selectedIndex]?.to);
        }}
      >
        {of.map((way) => (
          <option key={way.to.join()}>{way.label}</option>
        ))}
      </Select>
    )
  );
}
