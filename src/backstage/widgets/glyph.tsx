import type { VNode } from 'preact';

/** Strokes in a box of 16. */
const GLYPHS = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  add: 'M8 3v10M3 8h10',
  remove: 'M4 4l8 8M12 4l-8 8',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  bin: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  rename: 'M3 13l.7-3.2 7-7 2.5 2.5-7 7zM9.5 4l2.5 2.5',
  open: 'M5 11l6.5-6.5M6 4.5h5.5V10',
  unfold: 'M6 4l4 4-4 4',
  choose: 'M4 6l4 4 4-4',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  again: 'M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.5 10.2',
  sound: 'M2.5 6.5v3H5l3 2.7V3.8L5 6.5zM10.5 6a3 3 0 0 1 0 4M12.3 4.2a5.5 5.5 0 0 1 0 7.6',
  export: 'M8 2.5v8M5 7.5l3 3 3-3M3 11.5v2h10v-2',
  back: 'M12 3.5 6 8l6 4.5zM3.5 3.5v9',
  step: 'M4 3.5 10 8l-6 4.5zM12.5 3.5v9',
  camera: 'M2 5h3l1-2h4l1 2h3v8H2zM8 6.6a2.2 2.2 0 1 0 .01 0',
  less: 'M3 8h10',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  history: 'M8 2.5a5.5 5.5 0 1 0 .01 0M8 5v3.2l2.2 1.3',
  folder: 'M2 3.5h4l1.5 2H14v7H2z',
  link: 'M6.5 9.5l3-3M7 4.5l1-1a2.8 2.8 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A2.8 2.8 0 0 1 3.5 8l1-1',
  done: 'M3 8.5l3.5 3.5L13 4.5',
} as const;

export type GlyphName = keyof typeof GLYPHS;

/** A toolbar icon. The icons of content are `Icon`s. */
export function Glyph({ name }: { name: GlyphName }): VNode {
  return (
    <svg class={`bs-glyph bs-glyph-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
