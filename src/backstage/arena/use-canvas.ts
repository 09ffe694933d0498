// A canvas with drag and click gestures, repainted only when its inputs change.
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Size, useSize } from '../widgets/hooks';

export interface Gestures {
  /** By so many pixels. The arrow keys do the same. */
  drag: (right: number, down: number) => void;
  click: (x: number, y: number) => void;
}

export interface CanvasHandle {
  canvas: RefObject<HTMLCanvasElement | null>;
  size: Size;
  /** Paints afresh, unless the size and all the inputs are as they were. */
  repaint: (inputs: readonly unknown[], paint: (ctx: CanvasRenderingContext2D) => void) => void;
}

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;
const KEY_PIXELS = 40;
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function listenForGestures(canvas: HTMLCanvasElement, gestures: { current: Gestures }, signal: AbortSignal): void {
  let press: { x: number; y: number; isDrag: boolean } | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal });
  on('pointerdown', ({ button, pointerId, offsetX: x, offsetY: y }) => {
    if (button === 2) return;
    canvas.setPointerCapture(pointerId);
    press = { x, y, isDrag: false };
  });
  on('pointermove', ({ offsetX: x, offsetY: y }) => {
    if (!press || (!press.isDrag && Math.hypot(x - press.x, y - press.y) < DRAG_PIXELS)) return;
    gestures.current.drag(x - press.x, y - press.y);
    press = { x, y, isDrag: true };
  });
  on('pointerup', () => press && !press.isDrag && gestures.current.click(press.x, press.y));
  on('lostpointercapture', () => (press = undefined));
  on('keydown', (event) => {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    gestures.current.drag(right * KEY_PIXELS, down * KEY_PIXELS);
  });
}

export function useCanvas(gestures: Gestures): CanvasHandle {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const latest = useRef(gestures);
  latest.current = gestures;
  const painted = useRef<readonly unknown[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    listenForGestures(canvas.current!, latest, leaving.signal);
    return () => leaving.abort();
  }, []);
  const repaint: CanvasHandle['repaint'] = (inputs, paint) => {
    const wanted = [size, ...inputs];
    if (!canvas.current || wanted.every((input, index) => input === painted.current[index])) return;
    painted.current = wanted;
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.current.width !== width || canvas.current.height !== height)
      Object.assign(canvas.current, { width, height });
    const ctx = canvas.current.getContext('2d')!;
    ctx.reset();
    ctx.scale(devicePixelRatio, devicePixelRatio);
    paint(ctx);
  };
  return { canvas, size, repaint };
}
