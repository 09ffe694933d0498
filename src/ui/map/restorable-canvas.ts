// A GPU reset clears every 2D canvas, then restores them one by one.
let restorations = 0;

/** How many times a watched canvas has come back. Whatever was copied from one before then must be painted again. */
export function countRestorations(): number {
  return restorations;
}

export function watchForRestoration(canvas: HTMLCanvasElement): void {
  canvas.addEventListener('contextrestored', noteRestoration);
}

function noteRestoration(): void {
  restorations++;
}

/** A square canvas, off the page, that is painted now and again after each reset. */
export function createRestorableCanvas(
  side: number,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d')!;
  canvas.addEventListener('contextrestored', () => paint(context));
  watchForRestoration(canvas);
  paint(context);
  return canvas;
}
