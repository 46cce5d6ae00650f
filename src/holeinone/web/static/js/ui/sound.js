/** Quiet tones, made on the spot. */
import { settings } from "../settings.js";

/** A pentatonic scale in semitones, so that any run is a tune. */
const SCALE = [0, 2, 4, 7, 9];
/** @type {AudioContext | undefined} */
let audio;

/** @param {number} semitones above G @param {number} seconds */
function tone(semitones, seconds, delay = 0, loudness = 0.05) {
  // Safari's Lockdown Mode has no Web Audio.
  if (!settings.sound || !globalThis.AudioContext) return;
  // Until the first press a browser plays nothing, and would then play it all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // it is refused while another app holds the speaker
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: 392 * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** @param {number} step */
const pitch = (step) => 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];

/** Of the scale. A longer run goes on gaining voices, and not pitch. */
const HIGHEST_STEP = 12;
const LANDING_S = 0.24;
/** By the grade of a win. */
const FANFARES = [
  [0, 7],
  [0, 4, 7],
  [0, 4, 7, 12],
  [0, 4, 7, 12, 16, 19],
  [0, 4, 7, 12, 7, 12, 16, 19, 24],
];

export const sounds = {
  /** It rises as the run grows, and gains a voice at every fourth card. @param {number} run */
  play(run) {
    const step = Math.min(Math.max(run - 1, 0), HIGHEST_STEP);
    tone(pitch(step), 0.22);
    for (let voice = 1; voice <= Math.min(3, run / 4); voice++)
      tone(pitch(step + 2 * voice) - 12, 0.4, 0.03 * voice, 0.025);
    tone(-22, 0.05, LANDING_S, 0.04);
  },
  draw: () => tone(-10, 0.1),
  refuse: () => tone(-17, 0.16),
  deal() {
    for (let card = 0; card < 8; card++) tone(-14 + (card % 2), 0.03, card * 0.07, 0.03);
  },
  unveil() {
    for (const [beat, semitones] of [19, 24, 28].entries())
      tone(semitones, 0.6, 0.2 + beat * 0.07, 0.03);
  },
  /** The ball drops, and then the fanfare. @param {number} grade from 1 @param {number} delay in seconds */
  win(grade, delay) {
    tone(-15, 0.12, delay, 0.08);
    for (const [beat, semitones] of FANFARES[grade - 1].entries())
      tone(semitones, 0.7, delay + 0.15 + beat * 0.11);
  },
};
