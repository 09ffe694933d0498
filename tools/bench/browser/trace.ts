// Reads Chromium's trace, in which times are microseconds.
import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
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
  scriptMs: number;
  /** The stage of loading that was under way. */
  stage: string;
}

const MEASURES = 'blink.user_timing';
const TRACE_CATEGORIES = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', MEASURES];
const SCRIPT_SPANS = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule', 'HandlePostMessage'];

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

function endOf({ ts, dur = 0 }: TraceEvent): number {
  return ts + dur;
}

/** Spans nest, so only the outermost count. A layout that script forces is inside one, and counts as script. */
function scriptMicrosecondsOf(task: TraceEvent, scripts: readonly TraceEvent[]): number {
  let total = 0;
  let countedUntil = task.ts;
  for (const script of scripts) {
    if (script.ts < countedUntil || script.ts >= endOf(task)) continue;
    total += script.tdur ?? 0;
    countedUntil = endOf(script);
  }
  return total;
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
  const spans = events.filter(({ pid, tid, ph }) => pid === measures[0].pid && tid === measures[0].tid && ph === 'X');
  const scripts = spans.filter(({ name }) => SCRIPT_SPANS.includes(name));
  const [longest] = spans
    .filter(({ name }) => name === 'RunTask')
    .map((task) => ({ task, microseconds: scriptMicrosecondsOf(task, scripts) }))
    .sort((a, b) => b.microseconds - a.microseconds);
  const middle = (longest.task.ts + endOf(longest.task)) / 2;
  return { scriptMs: longest.microseconds / 1000, stage: stageAt(middle, measures) };
}
