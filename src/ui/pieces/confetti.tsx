import type { VNode } from 'preact';
import './confetti.css';

const COLOURS = ['--gold', '--canvas-red', '--teal', '--paper', '--enemy-magenta'];
const PIECES = 36;

/** Irrational steps scatter the pieces evenly, and the same way every time. */
const scatter = (index: number, step: number): string => (((index + 1) * step) % 1).toFixed(3);

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            '--across': scatter(index, Math.SQRT2),
            '--down': scatter(index, Math.E),
            '--whim': scatter(index, Math.sqrt(3)),
            background: `var(${COLOURS[index % COLOURS.length]})`,
          }}
        />
      ))}
    </div>
  );
}
