import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Question } from '../pieces/question';
import { PACK_FRAGMENT } from './pack-actions';

/** For a link that was made on another host's copy of the game, or where the address cannot be typed in. */
export function LinkQuestion({ close }: { close: () => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  useLayoutEffect(() => input.current!.focus(), []);
  const open = (event?: Event): void => {
    event?.preventDefault();
    const text = input.current!.value;
    const start = text.indexOf(PACK_FRAGMENT);
    if (start < 0) return setWrong(true);
    close();
    // Only the fragment is taken, so the page stays where it is.
    location.replace(text.slice(start));
  };
  return (
    <Question title="A pack’s link" back={{ label: 'Cancel', act: close }} answers={[{ label: 'Open', act: open }]}>
      <form class="pack-link-form" onSubmit={open}>
        <label for="pack-link">Paste it here, to see what it holds.</label>
        <input ref={input} id="pack-link" type="text" autocomplete="off" onInput={() => setWrong(false)} />
        <p role="alert">{isWrong && `That is not the link of a pack, which has “${PACK_FRAGMENT}” in it.`}</p>
      </form>
    </Question>
  );
}
