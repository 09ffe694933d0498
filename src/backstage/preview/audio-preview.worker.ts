import { expose } from 'comlink';
import { renderClip, type SynthRequest } from '../../audio/synth/render-clip';
import { SAMPLE_RATE } from '../../audio/synth/signal';
import { encodeWav } from '../../audio/synth/wav';

export interface Recording {
  /** A WAV, or the address of a recorded file. */
  source: Blob | string;
  /** The loudest sample of each slice, to draw. Empty for a file. */
  peaks: number[];
  seconds?: number;
}

const SLICES = 160;

function record(request: SynthRequest): Recording {
  // A tune's further channels are the layers that join it later.
  const channels = renderClip(request).slice(0, 2);
  const [samples] = channels;
  const peaks = Array.from({ length: SLICES }, () => 0);
  samples.forEach((sample, index) => {
    const slice = Math.floor((index * SLICES) / samples.length);
    peaks[slice] = Math.max(peaks[slice], Math.abs(sample));
  });
  return {
    source: new Blob([encodeWav(channels)], { type: 'audio/wav' }),
    peaks,
    seconds: samples.length / SAMPLE_RATE,
  };
}

const jobs = { record };
export type AudioPreviewJobs = typeof jobs;

expose(jobs);
