import { DOORS } from "./doors.ts";

const RECORDS = { "application/x-chess-pgn": [".pgn"] };
const ICONS = [{ src: "icons/plain-192.png", sizes: "192x192", type: "image/png" }];

/** `npm run pictures` takes these, at twice the window's size for a phone. */
export const SCREENSHOTS = [
  { name: "game", narrow: true, label: "A game against Tortoise" },
  { name: "home", narrow: true, label: "The next opponent, today’s puzzle and the streak" },
  { name: "ladder", narrow: true, label: "The ladder of opponents" },
  { name: "morabaraba", narrow: false, label: "Morabaraba, with bottle caps on stone" },
];

export const MANIFEST = {
  name: "Merels",
  short_name: "Merels",
  description: DOORS["index.html"].description,
  lang: "en",
  categories: ["games", "education"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  orientation: "any",
  theme_color: "#f6f2ea",
  background_color: "#f6f2ea",
  icons: [192, 512].flatMap((size) => [
    { src: `icons/plain-${size}.png`, sizes: `${size}x${size}`, type: "image/png" },
    { src: `icons/maskable-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "maskable" },
  ]),
  screenshots: SCREENSHOTS.map(({ name, narrow, label }) => ({
    src: `pictures/${name}.jpg`,
    sizes: narrow ? "720x1280" : "1280x720",
    type: "image/jpeg",
    form_factor: narrow ? "narrow" : "wide",
    label,
  })),
  shortcuts: [
    { name: "Today’s puzzle", url: "./#/puzzle?at=today", icons: ICONS },
    { name: "Opponents", url: "./#/ladder", icons: ICONS },
    { name: "Timed run", url: "./#/run", icons: ICONS },
    { name: "Analysis", url: "./#/analysis", icons: ICONS },
  ],
  file_handlers: [{ action: "./#/analysis", accept: RECORDS }],
  share_target: {
    action: "./share",
    method: "POST",
    enctype: "multipart/form-data",
    params: {
      text: "text",
      url: "url",
      files: [{ name: "record", accept: [...Object.entries(RECORDS).flat(2), "text/plain", ".txt"] }],
    },
  },
};
