import type { VNode } from 'preact';
import './drapes.css';

const FOLDS = 7;

/** The edge of a fold, as the points of two curves: from the rail to the tie-back, and from there to the floor. */
function foldEdge(fold: number): string[] {
  const share = fold / FOLDS;
  return [
    [200, 0],
    [195, 230],
    [150, 390],
    [46, 480],
    [80, 540],
    [96, 640],
    [100, 720],
  ].map(([x, y]) => `${(x * share).toFixed(1)} ${y}`);
}

const trace = ([start, ...curves]: string[]): string => `${start} C${curves.join(' ')}`;

function Drape({ side }: { side: 'left' | 'right' }): VNode {
  return (
    <svg class={`drape drape-${side}`} viewBox="0 0 200 720">
      <linearGradient id={`velvet-${side}`} gradientUnits="userSpaceOnUse" x2="0" y2="720">
        <stop stop-color="#4a0a1e" />
        <stop offset="0.4" stop-color="#b8222f" />
        <stop offset="0.67" stop-color="#6d1024" />
        <stop offset="0.8" stop-color="#a11d2c" />
        <stop offset="1" stop-color="#3c0a1e" />
      </linearGradient>
      {Array.from({ length: FOLDS }, (_, index) => {
        const fold = FOLDS - index;
        const between = (from: number, to: number): string =>
          `M${trace(foldEdge(from))} L${trace(foldEdge(to).reverse())}Z`;
        return (
          <g key={fold}>
            <path d={between(fold, 0)} fill={`url(#velvet-${side})`} />
            <path d={between(fold - 0.68, fold - 1)} class="drape-shade" />
            <path d={between(fold - 0.16, fold - 0.34)} class="drape-sheen" />
          </g>
        );
      })}
      <path d={`M${trace(foldEdge(FOLDS))}`} class="drape-braid" />
      <path d="M-4 462Q24 492 52 478M48 482q9 18 7 44" class="drape-rope" />
      <path d="M55 520c-9 2-8 12-5 15l-7 34q12 6 24 0l-7-34c3-3 4-13-5-15z" class="drape-tassel" />
    </svg>
  );
}

export function Valance(): VNode {
  return <div class="valance" />;
}

/** Velvet, tied back to frame the tent. */
export function Drapes(): VNode {
  return (
    <div class="drapes" aria-hidden="true">
      <Drape side="left" />
      <Drape side="right" />
      <Valance />
    </div>
  );
}
