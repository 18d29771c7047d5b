/** The board as a PNG file. */

const PIXELS = 1200;
const DRAWN =
  "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity " +
  "stop-color stop-opacity font-family font-size font-weight text-anchor dominant-baseline visibility";

/** A copy of a drawing that needs no style sheet. */
function selfContained(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const twins = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of DRAWN.split(" ")) {
      twins[index]?.setAttribute(name, style.getPropertyValue(name).replace(/^url\(".*#/, 'url("#'));
    }
  });
  return copy;
}

/** Draws the board as it is shown, without the dots that mark legal moves. */
export async function boardPicture(): Promise<Blob> {
  const [board, materials] = [".stage .picture", ".materials defs"].map((each) =>
    document.querySelector(each),
  );
  if (!board || !materials) throw new Error("There is no board on this screen");
  const svg = selfContained(board);
  for (const dot of svg.querySelectorAll('[data-kind="target"]')) dot.remove();
  svg.prepend(selfContained(materials));
  for (const side of ["width", "height"]) svg.setAttribute(side, String(PIXELS));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture could not be made");
  return png;
}
