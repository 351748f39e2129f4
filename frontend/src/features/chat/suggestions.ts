import type { Completions } from "../../api/schema.generated";

export interface Suggestion {
  /** The whole line, once it is taken. */
  line: string;
  label: string;
  hint?: string;
}

const squash = (text: string) => text.toLowerCase().replace(/\s/g, "");

export const isCommand = (text: string) => /^\s*[/[]/.test(text);

export const isHelp = (text: string) => /^\[?\/(help|\?)]?$/.test(squash(text));

/** What may go on from a line that has been begun. */
export function suggestions(text: string, known: Completions): Suggestion[] {
  const blind = /^\s*\[\s*!/.test(text);
  const typed = squash(blind ? text.replace("!", "") : text);
  if (text.includes("@")) return mentions(text, typed, known);
  return known.completions
    .filter(({ after, text: word }) => {
      const whole = squash(after + word);
      // A space ends a command: "/r " is not on its way to "/resource".
      const ended = after === "/" && /\w\s/.test(text);
      return (
        typed.startsWith(squash(after)) && whole.startsWith(typed) && whole !== typed && !ended
      );
    })
    .map(({ after, text: word, hint }) => ({
      line: (blind ? after.replace("[", "[!") : after) + word,
      label: (after + word).trim(),
      hint,
    }));
}

function mentions(text: string, typed: string, known: Completions): Suggestion[] {
  const start = text.slice(0, text.indexOf("@") + 1);
  const begun = squash(text.slice(start.length));
  const form = known.completions.find(({ after, text: word }) =>
    typed.startsWith(squash(after + word).replace(/]$/, "")),
  );
  // The server's list has no entry for damage, which begins with any dice.
  const names = { character: known.characters, location: known.locations };
  const offered = form ? (form.mention ? names[form.mention] : []) : known.locations;
  return offered
    .filter((name) => squash(name) !== begun)
    .filter((name) => [name, ...name.split(" ")].some((word) => squash(word).startsWith(begun)))
    .map((name) => ({ line: start + name + (typed.startsWith("[") ? "]" : ""), label: name }));
}
