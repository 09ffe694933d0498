/**
 * Calls back with the element's size in CSS pixels: at first, when it changes, and when the window moves to a screen
 * of another density, which resizes nothing. Returns the way to stop.
 */
export function watchDrawnSize(element: Element, onChange: (size: DOMRectReadOnly) => void): () => void {
  const sizes = new ResizeObserver(([{ contentRect }]) => onChange(contentRect));
  const stopping = new AbortController();
  const watch = (): void => {
    // An element that is observed afresh is reported even if its size is the same.
    sizes.unobserve(element);
    sizes.observe(element);
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', watch, { once: true, signal: stopping.signal });
  };
  watch();
  return () => {
    stopping.abort();
    sizes.disconnect();
  };
}
