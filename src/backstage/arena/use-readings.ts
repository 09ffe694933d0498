import { useEffect, useReducer } from 'preact/hooks';

/** Figures that changed at every frame could not be read. */
const READING_MILLISECONDS = 200;

/** For a component that reads the running world, which tells nobody of its changes. */
export function useReadings(): void {
  const [, readAgain] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(readAgain, READING_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}
