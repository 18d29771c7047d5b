/** Each sound is a few short notes: start in seconds, pitch in hertz, length in seconds. */
const SOUNDS = {
  move: [[0, 210, 0.07]],
  mill: [
    [0, 210, 0.07],
    [0.06, 660, 0.22],
  ],
  capture: [
    [0, 280, 0.06],
    [0.09, 150, 0.12],
  ],
  end: [
    [0.1, 392, 0.4],
    [0.24, 494, 0.4],
    [0.38, 587, 0.6],
  ],
} as const;

const VOLUME = 0.14;
let audio: AudioContext | undefined;

export type Sound = keyof typeof SOUNDS;

/** A call or a locked screen stops a phone's audio, and it may start again only on a touch. */
export function resumeSoundOnTouch(): void {
  const resume = (): unknown => audio && audio.state !== "running" && audio.resume().catch(() => {});
  for (const type of ["pointerup", "keydown"]) addEventListener(type, resume, { capture: true });
}

export function playSound(name: Sound): void {
  // Browsers refuse sound until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  else if (audio.state !== "running") {
    // Notes that were queued now would all sound together later.
    void audio.resume().catch(() => {});
    return;
  }
  for (const [delay, frequency, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
