import type { VNode } from 'preact';
import { type Control, type DeviceKind, UNBOUND } from '../../settings/input-devices';
import type { TrayPress } from '../../settings/bindings';
import { useUi } from '../context';
import './pieces.css';

/** A key cap, or a pad's button. */
export function Glyph({ label, device = 'keyboard' }: { label: string; device?: DeviceKind }): VNode {
  return (
    <kbd class={`glyph glyph-${device}`} translate={false}>
      {label}
    </kbd>
  );
}

/** Whatever the player has bound to a control, on the device last used. */
export function ControlGlyph({ control }: { control: Control }): VNode {
  const { device, labels } = useUi((state) => state.glyphs);
  return <Glyph label={labels[control]} device={device} />;
}

/** Nothing, for a shortcut that has no control on the device last used. */
export function ShortcutGlyph({ shortcut }: { shortcut: TrayPress }): VNode | null {
  const isBound = useUi((state) => state.glyphs.labels[shortcut] !== UNBOUND);
  return isBound ? <ControlGlyph control={shortcut} /> : null;
}

/** Text in which `{jump}` and the like stand for the player's own controls. */
export function ControlText({ text }: { text: string }): VNode {
  const { labels } = useUi((state) => state.glyphs);
  return (
    <>
      {text.split(/(\{\w+\})/).map((part, index) => {
        const name = part.slice(1, -1);
        return index % 2 === 1 && Object.hasOwn(labels, name) ? (
          <ControlGlyph key={index} control={name as Control} />
        ) : (
          part
        );
      })}
    </>
  );
}
