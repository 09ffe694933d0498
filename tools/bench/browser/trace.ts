// Reads Chromium's trace format, in which times are microseconds.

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
}

export interface LongestTask {
  scriptMs: number;
  /** The stage of loading that was under way. */
  stage: string;
}

const MEASURES = 'blink.user_timing';
export const TRACE_CATEGORIES = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', MEASURES];
const SCRIPT_SPANS = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule', 'HandlePostMessage'];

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
export function findLongestTask(trace: Buffer): LongestTask {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const events = traceEvents.toSorted((a, b) => a.ts - b.ts || endOf(b) - endOf(a));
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
