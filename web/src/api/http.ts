import { Refused, Unreachable } from "./errors";

/** Whether a `merels` program serves this page, and not a static host. */
export const hasServer: boolean =
  document.querySelector('meta[name="merels-server"][content="yes"]') !== null;

/** Sends a request to the server, and gives its answer. Both are JSON. */
export async function send(_name: string, body: string, signal?: AbortSignal): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch("api/call", { method: "POST", body, signal });
    text = await response.text();
  } catch (error) {
    throw signal?.aborted ? error : new Unreachable(String(error));
  }
  if (response.ok) return text;
  const lasting = [400, 403, 413].includes(response.status);
  throw lasting ? new Refused(JSON.parse(text).error) : new Unreachable(response.statusText);
}
