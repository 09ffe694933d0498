import type { Music } from '../../content/schemas/music';
import { MUSIC_LAYERS, type MusicLayer } from '../../content/vocabulary';
import { createRandom, nextBetween } from '../../core/random';
import { meanLoudness } from './loudness';
import { ACCENT_DB, NoteBank } from './note-bank';
import { type Instruments, MAX_PEAK } from './render-recipe';
import { addReverb } from './reverb';
import { type Score, scoreMusic } from './score';
import { type Channels, createChannels, gainOfDb, mixInto, panGain, peakOf, samplesOf, scale } from './signal';

/** Humanising: each note is up to this late, and this much louder or softer. */
const SLACK_SECONDS = 0.007;
const SLACK_DB = 1;
/** Notes off the beat are this much lighter, and those on a weak beat half as much. */
const OFFBEAT_DB = -2;

/**
 * A seamless loop: the band's left and right, then one channel for each further layer, if the piece has any.
 * Being channels of one clip, the layers cannot drift apart.
 */
export function renderMusic(music: Music, instruments: Instruments, loudness: number): Channels {
  const score = scoreMusic(music, instruments);
  const hasLayers = score.notes.some(({ part }) => part.layer !== 'band');
  const layers = (hasLayers ? MUSIC_LAYERS : (['band'] as const)).map((layer) =>
    renderLayer(music, score, layer, instruments),
  );
  const channels = layers.flat();
  const peak = peakOf(channels);
  if (peak > 0) scale(channels, Math.min(gainOfDb(loudness - meanLoudness(layers[0])), MAX_PEAK / peak));
  return channels;
}

function renderLayer(music: Music, score: Score, layer: MusicLayer, instruments: Instruments): Channels {
  const out = createChannels(layer === 'band' ? 2 : 1, samplesOf(score.chords.length * score.stepSeconds));
  const send = new Float32Array(out[0].length);
  const random = createRandom(music.id, layer);
  const bank = new NoteBank(random);
  for (const note of score.notes) {
    const { part, step } = note;
    if (part.layer !== layer) continue;
    const instrument = instruments[part.instrument];
    const stressDb = note.isAccented ? ACCENT_DB : OFFBEAT_DB * weaknessOf(music, step);
    for (const pitch of note.pitches) {
      const samples = bank.get(instrument, pitch, note, score.stepSeconds);
      const at = samplesOf(step * score.stepSeconds + nextBetween(random, 0, SLACK_SECONDS));
      const gain = gainOfDb(part.gainDb + stressDb + nextBetween(random, -SLACK_DB, SLACK_DB));
      out.forEach((channel, side) => mixInto(channel, samples, at, gain * panGain(part.pan, side, out.length), true));
      mixInto(send, samples, at, gain * instrument.reverb, true);
    }
  }
  addReverb(out, send, true);
  return out;
}

function weaknessOf({ beatsPerBar, stepsPerBeat }: Music, step: number): number {
  if (step % (beatsPerBar * stepsPerBeat) === 0) return 0;
  return step % stepsPerBeat === 0 ? 0.5 : 1;
}
