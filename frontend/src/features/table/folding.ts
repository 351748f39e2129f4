import type { Card } from "../../api/schema.generated";

const [MOST, FIRST, LAST] = [30, 8, 4];
const LONGEST = 200;

export const cut = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most).trimEnd()}…` : text;

/** A file may have a whole paragraph on an attack, which each of its cards repeats. */
export const brief = (note: string) => cut(note, LONGEST);

/** A long pass of time has thousands of notes. The last ones say how it ended. */
export const folded = (notes: string[]) =>
  notes.length > MOST ? [...notes.slice(0, FIRST), "[…]", ...notes.slice(-LAST)] : notes;

/** Its notes, but for those that its reminders give in lines of their own. */
export const happenings = ({ notes, reminders = [] }: Card) => notes.slice(0, reminders[0]?.note);
