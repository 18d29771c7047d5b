/** Links that hold a whole record: a version, a dot, and the deflated PGN in URL-safe base 64. */
import { t } from "../i18n";
import { linkTo } from "../shell/router";
import { MOST_RECORD_BYTES } from "./files";

const VERSION = "1";

export async function linkFor(pgn: string): Promise<string> {
  const deflated = new Blob([pgn]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const share = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return location.origin + location.pathname + linkTo("analysis", { share });
}

/** The query of a link to the analysis board in a text, at whatever address that Merels is. */
export function linkIn(text: string): URLSearchParams | null {
  const query = /^[^[{]*?#\/analysis\?([^\s<>"]*[^\s<>".,;:!?)])/.exec(text.slice(0, MOST_RECORD_BYTES))?.[1];
  return query ? new URLSearchParams(query) : null;
}

export async function unpack(share: string): Promise<string> {
  const [version = "", packed = ""] = share.split(".");
  if (version !== VERSION) throw new Error(t(/^\d+$/.test(version) ? "link-newer" : "link-damaged"));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_RECORD_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(bounded)).text();
  } catch {
    throw new Error(t("link-damaged"));
  }
}
