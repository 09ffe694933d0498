import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { ControlGlyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import './grip.css';

/** A ring beside the Performer, which fills as the crowd's hands close. Its red part is where they hurt. */
export function Grip(): VNode | null {
  const { pinchGrip } = useServices().content.config.tricks.surf;
  const grip = useUi((state) => state.grip);
  if (!grip) return null;
  const { stage, share, x, y } = grip;
  return (
    <span class={`grip grip-${stage}`} style={{ '--x': x, '--y': y, '--share': share, '--pinch': pinchGrip }}>
      <span class="grip-ring" role="progressbar" aria-label="The crowd’s grip" aria-valuenow={Math.round(share * 100)}>
        <Icon name={ICONS.grip} />
      </span>
      {(stage === 'jump' || stage === 'pinching') && (
        <b class="grip-call">
          <ControlGlyph control="jump" /> Jump!
        </b>
      )}
    </span>
  );
}
