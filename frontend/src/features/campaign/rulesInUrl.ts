import type { Ruleset } from "../../api/schema.generated";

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

/** The reverse: a ruleset as its preset, and each setting that differs from that. */
export function paramsOf(rules: Ruleset, presets: Ruleset[] = []): Record<string, string> {
  const { preset = "", ...groups } = rules;
  const usual: Spec = presets.find((each) => each.preset === preset) ?? {};
  const changes = Object.entries(groups).flatMap(([group, settings]) =>
    Object.entries(settings)
      .map(([key, value]) => [key, JSON.stringify(value)] as const)
      .filter(([key, text]) => text !== JSON.stringify((usual[group] as Spec | undefined)?.[key]))
      .map(([key, text]) => [`${group}.${key}`, text]),
  );
  return { preset, ...Object.fromEntries(changes) };
}
