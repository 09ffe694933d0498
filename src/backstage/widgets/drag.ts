export interface Drag {
  /** `right` and `down` are pixels from where the press began. */
  move: (right: number, down: number, event: PointerEvent) => void;
  /** `released` follows a drag, and `clicked` a press that stayed put. Escape cancels. */
  end: (how: 'released' | 'clicked' | 'cancelled') => void;
}

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 3;

/** Follows a press of the main button over the whole window, so the pressed element may be redrawn meanwhile. */
export function followDrag(press: PointerEvent, { move, end }: Drag): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const finish: Drag['end'] = (how) => {
    listening.abort();
    end(how);
  };
  const follow = (event: PointerEvent): void => {
    const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    hasMoved ||= Math.hypot(right, down) >= DRAG_PIXELS;
    if (hasMoved) move(right, down, event);
  };
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', () => finish(hasMoved ? 'released' : 'clicked'), options);
  addEventListener('pointercancel', () => finish('cancelled'), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish('cancelled'), options);
}

/** Where a pointer is, in an SVG's own units. */
export function pointIn(svg: SVGGraphicsElement, { clientX, clientY }: PointerEvent): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
}

const SLIDER_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

/** How many steps a key moves a slider. It takes the key if that is not 0. */
export function takeSliderKey(event: KeyboardEvent, stepsWithShift: number): number {
  const steps = event.altKey ? 0 : (SLIDER_STEPS[event.key] ?? 0);
  if (steps !== 0) event.preventDefault();
  return event.shiftKey ? steps * stepsWithShift : steps;
}
