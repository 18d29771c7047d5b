/** Paints an element as a PNG file. It knows what a card uses: colours, pictures, drawings and text. */

const SCALE = 2;
const DRAWN =
  "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity " +
  "font-family font-size font-weight text-anchor";

/** A copy of a drawing that needs no style sheet, as an address. */
function selfContained(original: SVGSVGElement, { width, height }: DOMRect): string {
  const copy = original.cloneNode(true) as Element;
  const twins = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of DRAWN.split(" ")) twins[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", String(SCALE * width));
  copy.setAttribute("height", String(SCALE * height));
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

function clip(
  pen: CanvasRenderingContext2D,
  { left, top, right, bottom, width }: DOMRect,
  corner: string,
): void {
  const radius = Number.parseFloat(corner) * (corner.endsWith("%") ? width / 100 : 1);
  pen.beginPath();
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.clip();
}

/** Each word is put where the browser has laid it out. */
function write(pen: CanvasRenderingContext2D, text: Text, style: CSSStyleDeclaration): void {
  const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(pen, { font, fillStyle: style.color, textAlign: "center", textBaseline: "middle" });
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    pen.fillText(word, x + width / 2, y + height / 2, width);
  }
}

async function draw(pen: CanvasRenderingContext2D, element: Element): Promise<void> {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (style.opacity === "0") return;
  const isDrawing = element instanceof SVGSVGElement;
  const source = element.getAttribute("src") ?? /^url\("(.*)"\)$/.exec(style.backgroundImage)?.[1];
  const image = Object.assign(new Image(), {
    src: isDrawing ? selfContained(element, box) : (source ?? "data:,"),
  });
  // A texture or a portrait that cannot be fetched just now is left out.
  const isThere = await image.decode().then(
    () => true,
    () => false,
  );
  pen.save();
  clip(pen, box, style.borderTopLeftRadius);
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(box.x, box.y, box.width, box.height);
  if (isThere) pen.drawImage(image, box.x, box.y, box.width, box.height);
  pen.restore();
  for (const child of isDrawing ? [] : element.childNodes) {
    if (child instanceof Text) write(pen, child, style);
    else if (child instanceof Element) await draw(pen, child);
  }
}

export async function paint(element: Element): Promise<Blob> {
  const { x, y, width, height } = element.getBoundingClientRect();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SCALE * width,
    height: SCALE * height,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(SCALE, 0, 0, SCALE, -SCALE * x, -SCALE * y);
  await draw(pen, element);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture could not be made");
  return png;
}
