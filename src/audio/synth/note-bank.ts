import { REFERENCE_NOTE, type WrittenNote } from '../../content/notation/notes';
import type { Instrument } from '../../content/schemas/instrument';
import { createRandom, nextBetween, nextWhole, type Random } from '../../core/random';
import { addLayer, layerEndSeconds } from './layer';
import { samplesOf } from './signal';

/** Variants of each note, so that repeats differ. */
const TAKES = 2;
const SHORT_SHARE = 0.55;
export const ACCENT_DB = 3;

/** Renders each note of each instrument once: a march has thousands, but only a few hundred that differ. */
export class NoteBank {
  private readonly notes = new Map<string, Float32Array>();

  constructor(private readonly random: Random) {}

  get(instrument: Instrument, pitch: number, note: WrittenNote, stepSeconds: number): Float32Array {
    const slot = note.steps * stepSeconds;
    const heldSeconds = Math.max(slot * SHORT_SHARE, note.isShort ? 0 : slot - instrument.gapSeconds);
    const isStruck = instrument.layers.every((layer) => layer.seconds !== undefined);
    const key = [instrument.id, pitch, isStruck ? 0 : samplesOf(heldSeconds), nextWhole(this.random, 1, TAKES)].join();
    const samples = this.notes.get(key) ?? renderNote(instrument, pitch, heldSeconds, createRandom(key));
    this.notes.set(key, samples);
    return samples;
  }
}

function renderNote(instrument: Instrument, pitch: number, heldSeconds: number, random: Random): Float32Array {
  const seconds = Math.max(...instrument.layers.map((layer) => layerEndSeconds(layer, heldSeconds)));
  const out = new Float32Array(samplesOf(seconds));
  const semitones = pitch - REFERENCE_NOTE + (nextBetween(random, -1, 1) * instrument.detuneCents) / 100;
  const playing = { heldSeconds, semitones, width: 0, wraps: false, random };
  for (const layer of instrument.layers) addLayer([out], layer, playing);
  return out;
}
