import type { VNode } from "preact";

/** The grain is drawn this wide and high, and scaled to each board. */
export const GRAIN_SIZE = 740;

/** Wood grain as plain strokes. A noise filter would be redrawn on every frame, which a cheap phone feels. */
function grain(seed: number, count: number): string {
  let state = seed;
  const random = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Array.from({ length: count }, () => {
    const y = Math.round(random() * GRAIN_SIZE);
    const sway = (size: number): number => Math.round(Math.sin(y / 70) * size + (random() - 0.5) * 7);
    return `M0 ${y}c130 ${sway(14)} 230 ${sway(-16)} 370 ${sway(-4)}s250 ${sway(18)} 370 ${sway(6)}`;
  }).join("");
}

function Stone({ shade }: { shade: string }): VNode {
  return (
    <>
      <radialGradient id={`${shade}-body`} cx="0.36" cy="0.28" r="0.85">
        <stop class={`${shade}-shine`} offset="0" />
        <stop class={`${shade}-middle`} offset="0.55" />
        <stop class={`${shade}-rim`} offset="1" />
      </radialGradient>
      <g id={`${shade}-stone`}>
        <circle r="42" cx="2" cy="5" fill="url(#stone-shadow)" />
        <circle r="35" class={`${shade}-edge`} fill={`url(#${shade}-body)`} />
        <circle r={shade === "light" ? 22 : 9} class={`${shade}-turning`} />
      </g>
    </>
  );
}

/** The wood and the two kinds of piece. Rendered once in a document, and used by every picture in it. */
export function Materials(): VNode {
  return (
    <svg class="materials" aria-hidden="true">
      <defs>
        <radialGradient id="wood" cx="0.42" cy="0.36" r="0.9">
          <stop class="wood-light" offset="0" />
          <stop class="wood-dark" offset="1" />
        </radialGradient>
        <radialGradient id="stone-shadow">
          <stop offset="0.68" stop-color="#1c0f00" stop-opacity="0.55" />
          <stop offset="1" stop-color="#1c0f00" stop-opacity="0" />
        </radialGradient>
        <g id="grain" fill="none">
          <path d={grain(7, 26)} stroke="#6b3f12" stroke-opacity="0.045" stroke-width="13" />
          <path d={grain(23, 90)} stroke="#5a3410" stroke-opacity="0.085" stroke-width="1.3" />
          <path d={grain(91, 44)} stroke="#fff3d6" stroke-opacity="0.08" stroke-width="2.4" />
        </g>
        <Stone shade="light" />
        <Stone shade="dark" />
      </defs>
    </svg>
  );
}
