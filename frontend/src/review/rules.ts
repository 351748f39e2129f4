type Spec = Record<string, unknown>;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What a URL asks for: a `preset` or the rules as `played`, then any `group.key`. */
export function rulesIn(params: URLSearchParams, played: object): Spec | null {
  const preset = params.get("preset");
  const changes = [...params].filter(([name]) => name.includes("."));
  if (!preset && !changes.length) return null;
  return changes.reduce<Spec>(
    (rules, [name, value]) => {
      const [group = "", key = ""] = name.split(".");
      return { ...rules, [group]: { ...(rules[group] as object), [key]: parsed(value) } };
    },
    preset ? { preset } : { ...played },
  );
}
