import { parseLine } from '../../content/notation/notes';
import type { Instrument } from '../../content/schemas/instrument';
import type { Recipe } from '../../content/schemas/sound';
import { createRandom, type Random } from '../../core/random';
import { SweptFilter } from './filter';
import { addLayer } from './layer';
import { peakLoudness } from './loudness';
import { ACCENT_DB, NoteBank } from './note-bank';
import { addReverb } from './reverb';
import { type Channels, createChannels, gainOfDb, mixInto, panGain, peakOf, samplesOf, scale } from './signal';

export type Instruments = Readonly<Record<string, Instrument>>;

export const MAX_PEAK = 0.95;
/** The last of a sound fades, so that no echo is cut off with a click. */
const FADE_SHARE = 0.25;
const SUBSONIC_HZ = 30;

/** All the takes of a sound, end to end. The same arguments always give the same samples. */
export function renderRecipe(id: string, recipe: Recipe, loops: boolean, instruments: Instruments): Channels {
  const takeSamples = samplesOf(recipe.seconds);
  const out = createChannels(recipe.width > 0 ? 2 : 1, takeSamples * recipe.takes);
  for (let index = 0; index < recipe.takes; index++) {
    const take = out.map((channel) => channel.subarray(index * takeSamples, (index + 1) * takeSamples));
    const random = createRandom(id, index);
    const playing = { heldSeconds: recipe.seconds, semitones: 0, width: recipe.width, wraps: loops, random };
    for (const layer of recipe.layers) addLayer(take, layer, playing);
    addPhrases(take, recipe, loops, instruments, random);
    const send = new Float32Array(takeSamples);
    for (const channel of take) mixInto(send, channel, 0, recipe.reverb / take.length, false);
    addReverb(take, send, loops);
    if (!loops) take.forEach(tidyEnds);
    const peak = peakOf(take);
    if (peak > 0) scale(take, Math.min(gainOfDb(recipe.loudness - peakLoudness(take)), MAX_PEAK / peak));
  }
  return out;
}

function addPhrases(out: Channels, recipe: Recipe, wraps: boolean, instruments: Instruments, random: Random): void {
  const bank = new NoteBank(random);
  recipe.phrases.forEach(({ instrument, notes, stepSeconds, gainDb }, index) => {
    // The first phrase stands in the middle, and the others to either side in turn.
    const pan = index === 0 ? 0 : recipe.width * (index % 2 ? -0.6 : 0.6);
    for (const note of parseLine([notes]).notes) {
      if (typeof note.pitches === 'string') continue;
      const gain = gainOfDb(gainDb + (note.isAccented ? ACCENT_DB : 0));
      for (const pitch of note.pitches) {
        const samples = bank.get(instruments[instrument], pitch, note, stepSeconds);
        const at = samplesOf(note.step * stepSeconds);
        out.forEach((channel, side) => mixInto(channel, samples, at, gain * panGain(pan, side, out.length), wraps));
      }
    }
  });
}

function tidyEnds(samples: Float32Array): void {
  new SweptFilter('highpass').tune(SUBSONIC_HZ, 0.7).run(samples);
  const fadeSamples = Math.floor(samples.length * FADE_SHARE);
  for (let i = 0; i < fadeSamples; i++) samples[samples.length - 1 - i] *= i / fadeSamples;
}
