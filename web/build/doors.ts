/** The site's front doors: one page under several addresses, each with what search engines and chat apps show. */
import type { Plugin } from "vite";

interface Door {
  title: string;
  description: string;
  /** Its picture in `public/pictures`. */
  card: string;
  /** The game that it opens. */
  rules?: string;
}

export const DOORS = {
  "index.html": {
    title: "Merels: Twelve Men’s Morris and Morabaraba",
    description:
      "Play and learn Twelve Men’s Morris and Morabaraba, against the computer or a friend. Free, and works offline.",
    card: "merels-card",
  },
  "morabaraba.html": {
    title: "Morabaraba · Merels",
    description:
      "Play Morabaraba, also called Umlabalaba and Mhele, by tournament rules. Free, with no adverts, and works offline.",
    card: "morabaraba-card",
    rules: "morabaraba",
  },
} satisfies Record<string, Door>;

/** Chat apps need a picture's whole address. A static site is told its own, and a server fills it in. */
const SITE = process.env.MERELS_SITE_URL?.replace(/\/?$/, "/") ?? "./";

function previewTags({ title, description, card }: Door): string {
  const properties = {
    "og:type": "website",
    "og:site_name": "Merels",
    "og:title": title,
    "og:description": description,
    "og:image": `${SITE}pictures/${card}.jpg`,
    "og:image:width": "1200",
    "og:image:height": "630",
  };
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}" />`,
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="${name}" content="${content}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join("\n    ");
}

/** Writes the finished page once for each door. */
export const doors: Plugin = {
  name: "doors",
  enforce: "post",
  generateBundle(_, bundle) {
    const index = bundle["index.html"];
    if (index?.type !== "asset") throw new Error("the build has no index.html");
    const page = String(index.source);
    for (const [fileName, door] of Object.entries<Door>(DOORS)) {
      const source = page
        .replace("<title>Merels</title>", previewTags(door))
        .replace("<html", door.rules ? `<html data-rules="${door.rules}"` : "<html");
      if (fileName === index.fileName) index.source = source;
      else this.emitFile({ type: "asset", fileName, source });
    }
  },
};
