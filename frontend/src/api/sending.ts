import { t } from "@lingui/core/macro";
import { type ShownProgress, showProgress } from "./progress";

const QUIET_MS = 300;

function answerOf(xhr: XMLHttpRequest): Response {
  const lines = xhr.getAllResponseHeaders().split("\r\n").filter(Boolean);
  const headers = lines.map((line) => line.split(/: (.*)/, 2) as [string, string]);
  let passed = 0;
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      const pass = () => {
        stream.enqueue(new TextEncoder().encode(xhr.responseText.slice(passed)));
        passed = xhr.responseText.length;
      };
      xhr.onprogress = pass;
      xhr.onload = () => {
        pass();
        stream.close();
      };
      xhr.onerror = () => stream.error(new Error(t`The answer was cut short.`));
    },
  });
  return new Response(body, { status: xhr.status, headers });
}

/** In place of `fetch`, which cannot tell how much of a form it has sent. */
export async function sendShowingProgress(request: Request, form: FormData): Promise<Response> {
  const xhr = new XMLHttpRequest();
  let shown: ShownProgress = { doing: "sending", done: 0, of: 0 };
  xhr.upload.onprogress = ({ loaded, total }) => {
    shown = { doing: "sending", done: loaded, of: total };
  };
  xhr.upload.onload = () => {
    shown = { doing: "reading_file", done: 0, of: 0 };
  };
  xhr.open(request.method, request.url);
  for (const [name, value] of request.headers) {
    if (name !== "content-type") xhr.setRequestHeader(name, value); // it makes its own boundary
  }
  const ticking = setInterval(() => showProgress(xhr, shown), QUIET_MS);
  try {
    return await new Promise((resolve, reject) => {
      xhr.onerror = () => reject(new Error(t`The file was not sent.`));
      xhr.onreadystatechange = () => {
        if (xhr.readyState === xhr.HEADERS_RECEIVED) resolve(answerOf(xhr));
      };
      xhr.send(form);
    });
  } finally {
    clearInterval(ticking);
    showProgress(xhr);
  }
}
