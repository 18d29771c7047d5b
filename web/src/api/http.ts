import { Refused, Unreachable } from "./errors";

/** Whether a `merels` program serves this page, and not a static host. */
export const hasServer: boolean =
  document.querySelector('meta[name="merels-server"][content="yes"]') !== null;

/** Sends a request to the server, and gives its answer. Both are JSON. */
export async function askServer(path: string, request: RequestInit): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, request);
    text = await response.text();
  } catch (error) {
    throw request.signal?.aborted ? error : new Unreachable(String(error));
  }
  if (response.ok) return text;
  // Anything else is a busy server, or a proxy with no server behind it.
  const lasting = [400, 403, 404, 413, 429, 507].includes(response.status);
  throw lasting ? new Refused(JSON.parse(text).error) : new Unreachable(response.statusText);
}

export function send(_name: string, body: string, signal?: AbortSignal): Promise<string> {
  return askServer("api/call", { method: "POST", body, signal });
}
