import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '../context';
import { useFrames } from '../use-frames';
import { watchDrawnSize } from '../watch-drawn-size';
import { MapPainter, type MapScope } from './map-painter';
import './map.css';

/** The map in a ring kerb. It fills the width of whatever holds it. */
export function MapCanvas({ scope }: { scope: MapScope }): VNode {
  const map = useUi((state) => state.map);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<MapPainter | null>(null);
  useLayoutEffect(() => {
    if (!map || !canvas.current) return undefined;
    painter.current = new MapPainter(canvas.current, map, scope);
    return watchDrawnSize(canvas.current, ({ width }) => painter.current?.resize(Math.round(width * devicePixelRatio)));
  }, [map, scope]);
  useFrames(() => painter.current?.paint(), map !== null);
  return (
    <div class={`map map-${scope}`}>
      <canvas ref={canvas} role="img" aria-label={scope === 'near' ? 'Minimap' : 'Map of the arena'} />
    </div>
  );
}
