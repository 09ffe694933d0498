import type { ComponentChildren, VNode } from 'preact';
import { HOUSE_RECORDS } from '../../save/career/house-records';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Panel, Rubric } from '../pieces/panel';
import './career.css';
import { FeatCard } from './feat-card';
import type { Aftermath } from './save-desk';

const CARDS_WANTED = 4;
const FEWEST_NEAR_MISSES = 2;

/** What a run has earned, and what it came close to. The children are its buttons. */
export function AftermathPanel({ aftermath, children }: { aftermath: Aftermath; children: ComponentChildren }): VNode {
  const { feats } = useServices().content;
  const { entry, recordsBroken } = aftermath;
  const earned = aftermath.featsEarned.filter((id) => feats.has(id));
  const near = aftermath.nearMisses.slice(0, Math.max(FEWEST_NEAR_MISSES, CARDS_WANTED - earned.length));
  return (
    <Panel class={`aftermath ${earned.length >= CARDS_WANTED ? 'aftermath-crowded' : ''}`}>
      <div class="aftermath-page" data-scroll tabIndex={0} role="group" aria-label="Feats and records">
        {entry.wasCheated && <p>A run with cheats earns no feats and sets no records.</p>}
        {earned.length > 0 && <Rubric>Earned</Rubric>}
        {earned.map((id) => (
          <FeatCard key={id} feat={feats.get(id)} amount={undefined} />
        ))}
        {recordsBroken.length > 0 && (
          <p class="aftermath-records">
            <Icon name={ICONS.records} />
            <span>
              <b>New {recordsBroken.length > 1 ? 'records' : 'record'}:</b>{' '}
              {recordsBroken.map((key) => HOUSE_RECORDS[key].label).join(', ')}
            </span>
          </p>
        )}
        {near.length > 0 && <Rubric>Within reach</Rubric>}
        {near.map(({ feat, amount }) => (
          <FeatCard key={feat} feat={feats.get(feat)} amount={amount} />
        ))}
      </div>
      <div class="button-row">{children}</div>
    </Panel>
  );
}
