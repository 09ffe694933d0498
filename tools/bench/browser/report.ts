import type { CrowdMetrics } from '../measure-crowd';
import type { FrameMetrics } from './crowd';
import type { LoadingMetrics } from './loading';
import type { BrowserMetrics } from './measure-browser';
import { describeSaves } from './saving';
import { describeStarts } from './start';

function describeLoading(name: string, metrics: LoadingMetrics): string {
  const { longestScriptTaskMs, longestScriptTaskStage, driverMs, longestDriverCallMs } = metrics;
  return (
    `Loading ${name}: longest script task ${longestScriptTaskMs.toFixed(1)} ms (${longestScriptTaskStage}); ` +
    `driver ${driverMs.toFixed(0)} ms in all, ${longestDriverCallMs.toFixed(0)} ms in its longest call`
  );
}

function describeFrames(metrics: FrameMetrics, crowd: readonly CrowdMetrics[]): string {
  const { enemies, tickMsP50, prepareMsP50, prepareMsP99, tickAndPrepareMsP50, tickAndPrepareMsP95 } = metrics;
  const peerMs = crowd.find((row) => row.enemies === enemies)?.detourMsP50;
  const shareOfPeer = peerMs ? `, ${(prepareMsP50 / peerMs).toFixed(2)} of DetourCrowd’s update` : '';
  return (
    `${enemies} enemies, medians: tick ${tickMsP50.toFixed(1)} ms, preparing a frame ${prepareMsP50.toFixed(1)} ms ` +
    `(p99 ${prepareMsP99.toFixed(1)}${shareOfPeer}), both ${tickAndPrepareMsP50.toFixed(1)} of 16.7 ms (p95 ${tickAndPrepareMsP95.toFixed(1)})`
  );
}

export function describeBrowser(metrics: BrowserMetrics, crowd: readonly CrowdMetrics[]): string {
  const {
    browser,
    gzippedBytesToTitle,
    loading,
    start,
    drawing = [],
    frames = [],
    finale,
    save,
    heapMegabytes,
  } = metrics;
  return [
    `${browser}, drawing in software`,
    gzippedBytesToTitle && `To reach the title: ${(gzippedBytesToTitle / 1000).toFixed(0)} kB gzipped`,
    loading && describeLoading('the title', loading.title),
    loading && describeLoading('every Act', loading.run),
    start && describeStarts(start),
    ...drawing.map(
      ({ enemies, quality, camera, drawCalls, triangles }) =>
        `${enemies} enemies on ${quality}, from ${camera === 'play' ? 'the camera of play' : 'above'}: ` +
        `${drawCalls} draw calls, ${(triangles / 1e6).toFixed(2)} million triangles`,
    ),
    ...frames.map((row) => describeFrames(row, crowd)),
    finale &&
      `A Finale’s peak, slowed ${finale.slowdown} times: ${describeFrames(finale, [])}; ` +
        `the page’s style, layout, paint and map ${finale.pageMs.toFixed(1)} ms more`,
    ...[save, metrics.soldOutSave].map((each) => each && describeSaves(each)),
    heapMegabytes &&
      `Script heap by the minute (MB): ${heapMegabytes.map((megabytes) => megabytes.toFixed(1)).join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}
