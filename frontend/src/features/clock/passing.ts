import type { Events } from "../../api/schema.generated";

/** Whether less time passed than was `asked`, with no fall or prompt to say why. */
export function stoppedUntold(events: Events["events"], asked: number): boolean {
  let passed = 0;
  for (const event of events) {
    if (event.type === "time_stopped" || event.type === "prompt_opened") return false;
    if (event.type === "time_passed") passed += Number(event.data.seconds);
  }
  return passed < asked;
}
