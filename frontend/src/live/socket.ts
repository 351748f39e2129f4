import type { Frame } from "../api/schema.generated";
import { fromServer } from "../api/userText";

/** Two missed heartbeats, and a little more. */
const SILENCE_MS = 12_000;
const LONGEST_WAIT_MS = 3_000;
const TOO_MANY = 4429;
const CROWDED_WAIT_MS = 20_000;

export interface Listener {
  onFrame(frame: Frame): void;
  /** With the server's words, if it has no room for this socket. */
  onDrop(refusal?: string): void;
}

/** Keep a socket open until the returned function is called. Each new one starts with the state. */
export function keepConnected(url: string, listener: Listener): () => void {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout>;
  let wait = 250;

  function after(milliseconds: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function drop(closed?: CloseEvent) {
    const refusal = closed?.code === TOO_MANY ? closed.reason : undefined;
    hangUp();
    listener.onDrop(refusal);
    after((refusal ? CROWDED_WAIT_MS : wait) * (0.5 + Math.random() / 2), connect);
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }

  function connect() {
    socket = new WebSocket(url);
    socket.onclose = drop;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      wait = 250;
      after(SILENCE_MS, drop);
      listener.onFrame(fromServer(JSON.parse(data) as Frame));
    };
    after(SILENCE_MS, drop);
  }

  connect();
  return hangUp;
}
