import { useState } from "react";

/** A switch that this browser remembers. */
export function usePreference(name: string, byDefault: boolean) {
  const [isOn, setOn] = useState(() => (localStorage.getItem(name) ?? `${byDefault}`) === "true");
  function choose(value: boolean) {
    localStorage.setItem(name, `${value}`);
    setOn(value);
  }
  return [isOn, choose] as const;
}
