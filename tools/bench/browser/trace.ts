// Reads Chromium's trace, in which times are microseconds.
import type { Browser, Page } from '@playwright/test';

export interface TraceEvent {
  name: string;
  cat: string;
  /** `X` is a span; `b` and `e` begin and end one of the page's own measures. */
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The processor time that the thread spent in the span. */
  tdur?: number;
  /** The thread's processor clock. */
  tts: number;
  args?: { data?: { message?: string } };
}

export interface LongestTask {
  /** Its processor time, with any style, layout and paint that it did. */
  taskMs: number;
  /** The stage of loading that was under way. */
  stage: string;
}

const REFRESH_SPANS = ['FireAnimationFrame', 'UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize'];
const MEASURES = 'blink.user_timing';
const TRACE_CATEGORIES = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', MEASURES];

/** In order of time, with a span before those inside it. */
export async function trace(browser: Browser, page: Page, action: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await action();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  return traceEvents.sort((a, b) => a.ts - b.ts || endOf(b) - endOf(a));
}

/** The processor time from each `console.timeStamp` of this label to the next stamp. */
export function millisecondsAfterStamps(events: readonly TraceEvent[], label: string): number[] {
  const stamps = events.filter(({ name }) => name === 'TimeStamp');
  return stamps.flatMap(({ args, tts }, index) =>
    args?.data?.message === label ? [(stamps[index + 1].tts - tts) / 1000] : [],
  );
}

/** The processor time of the spans that the browser runs to refresh the page, over the number of refreshes. */
export function millisecondsPerRefresh(events: readonly TraceEvent[]): number {
  const spans = events.filter(({ name }) => REFRESH_SPANS.includes(name));
  const refreshes = spans.filter(({ name }) => name === 'PrePaint').length;
  return spans.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000 / refreshes;
}

function endOf({ ts, dur = 0 }: TraceEvent): number {
  return ts + dur;
}

function stageAt(time: number, measures: readonly TraceEvent[]): string {
  const open = new Set<string>();
  for (const { name, ph } of measures.filter(({ ts }) => ts <= time)) {
    if (ph === 'b') open.add(name);
    else open.delete(name);
  }
  return [...open].at(-1) ?? (time < measures[0].ts ? 'starting the scripts' : 'between stages');
}

/** The page's main thread is the one that measured the stages of loading. */
export function findLongestTask(events: readonly TraceEvent[]): LongestTask {
  const measures = events.filter(({ cat, ph }) => cat === MEASURES && (ph === 'b' || ph === 'e'));
  const [{ pid, tid }] = measures;
  const [longest] = events
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .sort((a, b) => (b.tdur ?? 0) - (a.tdur ?? 0));
  return { taskMs: longest.tdur! / 1000, stage: stageAt((longest.ts + endOf(longest)) / 2, measures) };
}

/** Like `millisecondsAfterStamps`, less the tasks in between that refresh the page, which it would run anyway. */
export function millisecondsBesidesRefreshes(events: readonly TraceEvent[], label: string): number[] {
  const stamps = events.filter(({ name }) => name === 'TimeStamp');
  const own = events.filter(({ pid, tid }) => pid === stamps[0].pid && tid === stamps[0].tid);
  const refreshSpans = own.filter(({ name }) => REFRESH_SPANS.includes(name));
  const refreshes = own.filter(
    (task) => task.name === 'RunTask' && refreshSpans.some(({ ts }) => ts >= task.ts && ts < endOf(task)),
  );
  return stamps.flatMap((from, index) => {
    if (from.args?.data?.message !== label) return [];
    const to = stamps[index + 1];
    const between = refreshes.filter((task) => task.ts > from.ts && endOf(task) < to.ts);
    return [(to.tts - from.tts - between.reduce((sum, { tdur = 0 }) => sum + tdur, 0)) / 1000];
  });
}
