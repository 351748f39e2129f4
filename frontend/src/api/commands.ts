import { api, Refused, unwrap } from "./client";
import { valueAt } from "./fields";
import type { Command, Events } from "./schema.generated";

const PATIENCE_MS = 10_000;
const RETRY_DELAYS = [300, 700, 1500, 2500, 5000, 5000];

/** crypto.randomUUID does not exist over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Try until the server answers. Every try has the same key, so it counts once at most. */
export async function withRetries<T>(attempt: (key: string) => Promise<T>): Promise<T> {
  const key = newKey();
  for (const delay of RETRY_DELAYS) {
    try {
      return await attempt(key);
    } catch (error) {
      if (error instanceof Refused) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return attempt(key);
}

/** Gives up after a silence, so a slow command is waited for while its progress keeps coming. */
export async function fetchPatiently(request: Request): Promise<Response> {
  const silence = new AbortController();
  const wait = () => setTimeout(() => silence.abort(), PATIENCE_MS);
  let timer = wait();
  const response = await fetch(request, { signal: silence.signal });
  const listening = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = wait();
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(listening), response);
}

export function sendCommand(campaign: string, body: Command): Promise<Events> {
  return withRetries((key) =>
    unwrap(
      api.POST("/api/v1/campaigns/{campaign}/commands", {
        params: { path: { campaign }, header: { "Idempotency-Key": key } },
        body,
        fetch: fetchPatiently,
      }),
    ),
  ).catch((failure: unknown) => {
    const fieldError = failure instanceof Refused && failure.fieldError;
    if (fieldError) fieldError.sent = valueAt(body, fieldError.path);
    throw failure;
  });
}
