import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls `onFrame` before each of the browser's frames, for as long as `isWanted`. */
export function useFrames(onFrame: (deltaSeconds: number) => void, isWanted = true): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    let last = performance.now();
    let request = requestAnimationFrame(function run(now) {
      request = requestAnimationFrame(run);
      latest.current(Math.max(0, now - last) / 1000);
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isWanted]);
}
