import type { VNode } from 'preact';
import { Button } from './button';

export interface MoveButtonsProps {
  /** Of the entry that they move. */
  name: string;
  index: number;
  entries: readonly unknown[];
  set: (entries: unknown[]) => void;
}

/** Move one entry up or down its list. A list of one has none. */
export function MoveButtons({ name, index, entries, set }: MoveButtonsProps): VNode | null {
  const swap = (first: number): void => set(entries.toSpliced(first, 2, entries[first + 1], entries[first]));
  if (entries.length < 2) return null;
  return (
    <>
      <Button
        look="bare"
        glyph="up"
        label={`Move ${name} up`}
        isDisabled={index === 0}
        onPress={() => swap(index - 1)}
      />
      <Button
        look="bare"
        glyph="down"
        label={`Move ${name} down`}
        isDisabled={index === entries.length - 1}
        onPress={() => swap(index)}
      />
    </>
  );
}
