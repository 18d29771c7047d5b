import { settings } from "../store/settings";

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

export function playSound(name: keyof typeof SOUNDS): void {
  // Browsers refuse sound until the player has touched the page.
  if (!settings.peek().sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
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
