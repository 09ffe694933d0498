import { describe, expect, it } from 'vitest';
import { neighbourOf, wrapRound } from '../../src/ui/navigation/neighbour';

/** Each letter of a drawing is one control. Returns where a step from one of them leads. */
function menuOf(...rows) {
  const boxes = {};
  rows.forEach((row, y) =>
    row.split('').forEach((name, x) => {
      if (name !== ' ')
        boxes[name] = { left: x * 10, top: y * 10, ...boxes[name], right: x * 10 + 9, bottom: y * 10 + 9 };
    }),
  );
  return (from, direction, find = neighbourOf) => {
    const others = Object.entries(boxes).flatMap(([name, box]) => (name === from ? [] : { name, box }));
    return find(boxes[from], others, direction)?.name;
  };
}

describe('spatial focus', () => {
  it('keeps to rows and columns in a grid', () => {
    const step = menuOf('abc', 'def', 'ghi');
    expect(['up', 'down', 'left', 'right'].map((direction) => step('e', direction))).toEqual(['b', 'h', 'd', 'f']);
  });

  it('skips no row between wide and narrow controls', () => {
    const step = menuOf('aaaaaaaaa', 'bbbcccddd', 'eeeeeeeee');
    expect([step('a', 'down'), step('d', 'down'), step('b', 'up')]).toEqual(['c', 'e', 'a']);
  });

  it('reaches a button in a far corner', () => {
    const step = menuOf('aaa        ', '           ', '        bbb');
    expect([step('a', 'down'), step('b', 'up'), step('a', 'right')]).toEqual(['b', 'a', 'b']);
  });

  it('wraps round at the end of a row instead of dropping to another', () => {
    const step = menuOf('abc ', '    ', '   d');
    expect([step('c', 'right'), step('c', 'right', wrapRound), step('d', 'left', wrapRound)]).toEqual([
      undefined,
      'a',
      undefined,
    ]);
  });

  it('wraps from the top to the bottom, wherever that stands', () => {
    expect(menuOf('aa        ', 'bbbbbbbbbb', '        cc')('a', 'up', wrapRound)).toBe('c');
  });

  it('does not take a swollen neighbour in its own row for the row below', () => {
    const beside = { box: { left: 100, top: 4, right: 200, bottom: 48 } };
    expect(neighbourOf({ left: 0, top: 0, right: 102, bottom: 42 }, [beside], 'down')).toBeUndefined();
  });
});
