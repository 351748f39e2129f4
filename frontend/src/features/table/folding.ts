import type { Card } from "../../api/schema.generated";

const [MOST, FIRST, LAST] = [30, 8, 4];

/** A long pass of time has thousands of notes. The last ones say how it ended. */
export const folded = (notes: string[]) =>
  notes.length > MOST ? [...notes.slice(0, FIRST), "[…]", ...notes.slice(-LAST)] : notes;

/** Its notes, but for those that its reminders give in lines of their own. */
export const happenings = ({ notes, reminders = [] }: Card) => notes.slice(0, reminders[0]?.note);
