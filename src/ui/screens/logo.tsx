import type { VNode } from 'preact';
import './logo.css';

const BOARD =
  'M70 150Q400-30 730 150Q770 215 716 262Q640 250 600 290Q560 400 400 402Q240 400 200 290Q160 250 84 262Q30 215 70 150Z';
const RAYS = 28;
const BULB_PAIRS = 30;
/** Copies of the lettering, each a little lower, give it its depth. */
const DEPTHS = [12, 9, 6, 3];

function Lettering(): VNode {
  return (
    <g id="logo-words">
      <text font-size="118" text-anchor="middle">
        <textPath href="#logo-arch" startOffset="50%">
          Circussy
        </textPath>
      </text>
      <text x="392" y="342" font-size="118">
        ne
      </text>
    </g>
  );
}

/** The O of "One" is a spectator's eye. */
function Eye(): VNode {
  return (
    <g transform="translate(328 298)">
      <circle class="logo-socket" r="62" cy="8" />
      <circle class="logo-socket" r="62" />
      <circle r="48" fill="white" />
      <g class="logo-iris">
        <circle r="26" fill="var(--enemy-magenta)" stroke="var(--ink)" stroke-width="3" />
        <circle r="14" fill="var(--ink)" />
        <circle r="7" cx="-9" cy="-10" fill="white" />
      </g>
      <g clip-path="url(#logo-eyeball)">
        <rect class="logo-lid" x="-60" y="-140" width="120" height="108" />
      </g>
      <circle r="52" fill="none" stroke="url(#logo-gilt)" stroke-width="12" />
    </g>
  );
}

export function Logo(): VNode {
  return (
    <div class="logo" role="img" aria-label="Circussy One">
      <svg viewBox="0 30 800 400">
        <defs>
          <path id="logo-board" d={BOARD} pathLength={BULB_PAIRS * 2} />
          <path id="logo-arch" d="M60 250Q400 112 740 250" />
          <clipPath id="logo-inside">
            <use href="#logo-board" />
          </clipPath>
          <clipPath id="logo-eyeball">
            <circle r="48" />
          </clipPath>
          <linearGradient id="logo-gilt" x2="0" y2="1">
            <stop offset="0.25" stop-color="#fffbe6" />
            <stop offset="0.6" stop-color="#ffdf8a" />
            <stop offset="1" stop-color="#f0a02c" />
          </linearGradient>
          <radialGradient id="logo-shade" cy="0.55">
            <stop offset="0.3" stop-color="#1c0f2600" />
            <stop offset="1" stop-color="#1c0f2699" />
          </radialGradient>
          <Lettering />
        </defs>
        <use href="#logo-board" class="logo-edge" y="8" />
        <use href="#logo-board" class="logo-edge" />
        <g clip-path="url(#logo-inside)">
          <circle cx="400" cy="300" r="250" pathLength={RAYS * 2} class="logo-rays" />
        </g>
        <use href="#logo-board" fill="url(#logo-shade)" stroke="var(--gold)" stroke-width="30" />
        <use href="#logo-board" class="logo-frame" />
        <use href="#logo-board" class="logo-sockets" />
        {DEPTHS.map((depth) => (
          <use key={depth} href="#logo-words" class="logo-depth" y={depth} />
        ))}
        <use href="#logo-words" class="logo-face" />
      </svg>
      {['odd', 'even'].map((turn) => (
        <svg key={turn} viewBox="0 30 800 400" class={`logo-bulbs bulbs-${turn}`}>
          <use href="#logo-board" class="bulbs-halo" />
          <use href="#logo-board" class="bulbs-glass" />
        </svg>
      ))}
      <svg viewBox="0 30 800 400">
        <Eye />
      </svg>
    </div>
  );
}
