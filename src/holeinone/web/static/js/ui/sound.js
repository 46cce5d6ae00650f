/** Quiet tones, made on the spot. */
import { settings } from "../settings.js";

/** A pentatonic scale in semitones, so that any run is a tune. */
const SCALE = [0, 2, 4, 7, 9];
/** @type {AudioContext | undefined} */
let audio;

/** @param {number} semitones above G @param {number} seconds */
function tone(semitones, seconds, delay = 0) {
  // Safari's Lockdown Mode has no Web Audio.
  if (!settings.sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // it is refused while another app holds the speaker
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: 392 * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(0.05, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** @param {number} step */
const pitch = (step) => 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];

export const sounds = {
  /** Rises as the run grows. @param {number} run */
  play: (run) => tone(pitch(Math.min(Math.max(run - 1, 0), 12)), 0.22),
  draw: () => tone(-10, 0.1),
  refuse: () => tone(-17, 0.16),
  win() {
    for (const [beat, semitones] of [0, 4, 7, 12, 16].entries()) tone(semitones, 0.7, beat * 0.11);
  },
};
