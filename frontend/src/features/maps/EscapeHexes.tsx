import { use, useEffect, useState } from "react";
import type { Way } from "../../api/schema.generated";
import { SelectField } from "../../ui/Form";
import type { Hex } from "./geometry";
import { PointerContext } from "./pointer";

interface Props {
  label: string;
  of?: Way[];
  onChange(to: Hex | undefined): void;
}

/** Where a Retreat or a dive goes. Left alone, it is the first, which the server thinks best. */
export function EscapeHexes({ label, of = [], onChange }: Props) {
  const [index, setIndex] = useState(0);
  const showEscapeHex = use(PointerContext)?.showEscapeHex; // prompts appear on pages without a map too
  const to = of[index]?.to;
  useEffect(() => {
    showEscapeHex?.(to);
    return () => showEscapeHex?.(undefined);
  }, [to, showEscapeHex]);

  return (
    of.length > 0 && (
      <SelectField
        label={label}
        className="escape-hexes"
        onChange={({ target }) => {
          setIndex(target.selectedIndex);
          onChange(of[target.selectedIndex]?.to);
        }}
      >
        {of.map((way) => (
          <option key={way.to.join()}>{way.label}</option>
        ))}
      </SelectField>
    )
  );
}
