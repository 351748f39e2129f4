/** Whom a tap on a hex picks: first the target, if he is there. Each tap `again` goes on to the
 * next one, and after the last to the first. */
export function pickedBy<Each>(there: Each[], target: Each | undefined, again: boolean) {
  const at = there.findIndex((each) => each === target);
  // Where no tap makes a target, a second one picks nobody, which is the hex itself.
  if (at < 0) return again ? undefined : there[0];
  return there[again ? (at + 1) % there.length : at];
}
