import type { Page } from '@playwright/test';

/** Runs in the page before the game. Whatever is connected to the speakers is metered too, on the audio thread. */
function tapOutput() {
  const meter = `registerProcessor('meter', class extends AudioWorkletProcessor {
    process([channels]) {
      let peak = 0;
      for (const samples of channels) for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
      this.port.postMessage(peak);
      return true;
    }
  })`;
  const tap = {
    /** The highest sample of each block of 128. */
    peaks: [],
    /** Every buffer that has been started. */
    sources: [],
    /** If set, music starts this long before its end. */
    secondsBeforeSeam: 0,
    /** The next blocks, up to the one that passes the test or the limit. */
    async listen(mostBlocks, isEnough = () => false) {
      const from = tap.peaks.length;
      while (tap.peaks.length - from < mostBlocks && !isEnough(tap.peaks.slice(from))) {
        await new Promise((resolve) => setTimeout(resolve, 4));
      }
      return tap.peaks.slice(from);
    },
  };
  window.tap = tap;

  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      tap.context = this.context;
      const url = URL.createObjectURL(new Blob([meter], { type: 'text/javascript' }));
      void this.context.audioWorklet.addModule(url).then(() => {
        const node = new AudioWorkletNode(this.context, 'meter', { numberOfOutputs: 0 });
        node.port.onmessage = ({ data }) => tap.peaks.push(data);
        connect.call(this, node);
      });
    }
    return connect.call(this, target, ...rest);
  };

  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
    const seconds = this.buffer.duration;
    const source = { seconds, loops: this.loop, isMusic: seconds >= 60, isLive: true };
    tap.sources.push(source);
    this.addEventListener('ended', () => (source.isLive = false));
    const skipsAhead = source.isMusic && tap.secondsBeforeSeam > 0;
    start.call(this, when, skipsAhead ? seconds - tap.secondsBeforeSeam : offset, duration);
  };
}

export const BLOCKS_PER_SECOND = 250;
/** -80 dBFS and -46 dBFS. */
export const SILENT = 1e-4;
export const AUDIBLE = 0.005;

export async function installAudioTap(page: Page) {
  await page.addInitScript(tapOutput);
}

export function listenFor(page: Page, seconds: number): Promise<number[]> {
  return page.evaluate((blocks) => window.tap.listen(blocks), seconds * BLOCKS_PER_SECOND);
}
