import type { VNode } from 'preact';
import { useSetting, useUi } from '../context';
import { ICONS } from '../icons';
import { ControlText } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import './messages.css';

export function Hint(): VNode {
  const hint = useUi((state) => state.hint);
  return (
    <div role="status">
      {hint && (
        <p key={hint.id} class="hint">
          <Icon name={hint.icon} />
          <span>
            <ControlText text={hint.text} />
          </span>
        </p>
      )}
    </div>
  );
}

export function Caption(): VNode | null {
  const text = useUi((state) => state.caption?.text);
  const isWanted = useSetting('showCaptions');
  if (!isWanted || !text) return null;
  return (
    <p class="caption">
      <Icon name={ICONS.sound} /> {text}
    </p>
  );
}

export function FrameCounter(): VNode | null {
  const rate = useUi((state) => state.frameRate);
  const isWanted = useSetting('showFrameCounter');
  if (!isWanted || !rate) return null;
  return (
    <p class="frame-counter" translate={false}>
      {rate.perSecond} fps, slowest {rate.worstMilliseconds} ms
    </p>
  );
}
