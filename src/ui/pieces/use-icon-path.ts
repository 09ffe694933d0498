import { useEffect, useState } from 'preact/hooks';
import paths from 'virtual:game-icons';
import { loadBundledIcons } from '../add-icons';

/** Undefined for a moment, if a screen needs an icon before anything else has asked for it. */
export function useIconPath(name: string): string | undefined {
  const [, setHaveArrived] = useState(false);
  const isKnown = Object.hasOwn(paths, name);
  useEffect(() => {
    if (!isKnown) loadBundledIcons().then(() => setHaveArrived(true), console.warn);
  }, [isKnown]);
  return paths[name];
}
