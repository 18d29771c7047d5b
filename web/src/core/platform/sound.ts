/** The page's sounds. They are made here, so there is nothing to fetch. */

/** A partial: its pitch in hertz, its share of the volume, and the seconds in which it dies away. */
type Partial = readonly [number, number, number];

/** How each set of pieces rings as it is put down. The partials are out of tune, as those of a solid are. */
const KNOCKS = {
  turned: [
    [190, 1, 0.07],
    [640, 0.6, 0.05],
    [1370, 0.35, 0.03],
  ],
  pebbles: [
    [160, 0.9, 0.06],
    [1150, 0.6, 0.035],
    [2730, 0.45, 0.025],
  ],
  glass: [
    [210, 0.6, 0.05],
    [2350, 0.5, 0.09],
    [4480, 0.25, 0.06],
  ],
  caps: [
    [240, 0.5, 0.04],
    [3120, 0.4, 0.08],
    [4790, 0.3, 0.11],
    [6900, 0.2, 0.06],
  ],
} as const satisfies Record<string, readonly Partial[]>;

interface Phrase {
  /** The start in seconds, and the loudness, of each knock. */
  knocks?: [number, number][];
  /** The start and the pitch of each note, struck as on a slab of stone. */
  notes?: [number, number][];
}

const PHRASES = {
  move: { knocks: [[0.1, 1]] },
  mill: {
    knocks: [[0.1, 1]],
    notes: [
      [0.16, 659],
      [0.26, 988],
    ],
  },
  capture: {
    knocks: [
      [0.1, 1],
      [0.36, 0.4],
      [0.86, 0.7],
      [0.92, 0.35],
    ],
    notes: [[0.16, 494]],
  },
  win: {
    notes: [
      [0.5, 523],
      [0.62, 659],
      [0.74, 784],
      [0.9, 1047],
      [0.9, 523],
    ],
  },
  draw: {
    notes: [
      [0.5, 440],
      [0.78, 440],
    ],
  },
  loss: {
    notes: [
      [0.5, 330],
      [0.8, 262],
    ],
  },
} satisfies Record<string, Phrase>;

const VOLUME = 0.16;
/** The click of two hard things meeting: a burst of noise this long, in seconds. */
const CLICK = 0.012;
let audio: AudioContext | undefined;

export type Sound = keyof typeof PHRASES;

/** A call or a locked screen stops a phone's audio, and it may start again only on a touch. */
export function resumeSoundOnTouch(): void {
  const resume = (): unknown => audio && audio.state !== "running" && audio.resume().catch(() => {});
  for (const type of ["pointerup", "keydown"]) addEventListener(type, resume, { capture: true });
}

function strike(source: AudioScheduledSourceNode, delay: number, volume: number, length: number): void {
  const { context } = source;
  const [start, fade] = [context.currentTime + delay, new GainNode(context, { gain: 0 })];
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * volume, start + 0.001);
  fade.gain.exponentialRampToValueAtTime(0.0005, start + length);
  source.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function ring(context: AudioContext, partials: readonly Partial[], delay: number, volume: number): void {
  for (const [frequency, share, length] of partials) {
    strike(new OscillatorNode(context, { frequency }), delay, volume * share, length);
  }
}

function click(context: AudioContext, delay: number, volume: number): void {
  const buffer = context.createBuffer(1, Math.ceil(CLICK * context.sampleRate), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  strike(new AudioBufferSourceNode(context, { buffer }), delay, volume, CLICK);
}

export function playSound(name: Sound, pieces: keyof typeof KNOCKS): void {
  // Browsers refuse sound until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  else if (audio.state !== "running") {
    // Notes that were queued now would all sound together later.
    void audio.resume().catch(() => {});
    return;
  }
  const { knocks = [], notes = [] }: Phrase = PHRASES[name];
  for (const [delay, volume] of knocks) {
    click(audio, delay, volume);
    ring(audio, KNOCKS[pieces], delay, volume);
  }
  for (const [delay, pitch] of notes)
    ring(
      audio,
      [
        [pitch, 0.7, 0.7],
        [2.76 * pitch, 0.15, 0.2],
      ],
      delay,
      1,
    );
}
