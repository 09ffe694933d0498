import type { ComponentChildren, VNode } from 'preact';
import { canBuy } from '../../save/career/caravan';
import { unlocksSomething } from '../../save/career/feats';
import { HOUSE_RECORDS } from '../../save/career/house-records';
import { areSamePacks } from '../../save/career/pack-careers';
import { useServices } from '../context';
import { formatGuineas } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Panel, SectionHeading } from '../pieces/panel';
import { FeatCard } from './feat-card';
import { describeRulePacks } from './run-text';
import type { RunResults } from './save-actions';
import { ScrollRegion } from './tabbed-screen';
import { useCareer, useSave } from './use-save';
import './career.css';

/** By the number of feats earned. Past the end of the list there is room for one, and the earned ones are squeezed. */
const NEAR_MISSES_SHOWN = [3, 2, 1];

/** What a run has earned, and under that, always in sight, what it came close to. The children are its buttons. */
export function RunResultsPanel({
  runResults,
  children,
}: {
  runResults: RunResults;
  children: ComponentChildren;
}): VNode {
  const { content, rulePacks } = useServices();
  const { feats, wagons } = content;
  const career = useCareer();
  const { entry, guineas, recordsBroken } = runResults;
  // The Caravan spends only those of the career in force.
  const canSpend = areSamePacks(entry.rulePacks, rulePacks);
  const isStored = useSave(({ storageProblem }) => storageProblem === null);
  const earned = runResults.featsEarned
    .flatMap((id) => (feats.has(id) ? feats.get(id) : []))
    .sort((a, b) => Number(unlocksSomething(b)) - Number(unlocksSomething(a)));
  const near = runResults.nearMisses.slice(0, NEAR_MISSES_SHOWN.at(earned.length) ?? 1);
  return (
    <Panel class={`run-results ${earned.length >= NEAR_MISSES_SHOWN.length ? 'run-results-crowded' : ''}`}>
      <div class="run-results-page">
        {!isStored && <p>Nothing can be saved here: all this lasts only until this tab closes.</p>}
        {entry.wasCheated && <p>A run with cheats earns no feats or Guineas, and sets no records.</p>}
        {!entry.wasCheated && entry.rulePacks.length > 0 && (
          <p>{describeRulePacks(entry.rulePacks)}, feats and records are kept apart from your main career.</p>
        )}
        {guineas > 0 && canSpend && (
          <p class="run-results-records">
            <Icon name={ICONS.guineas} />
            <span>
              <b>+{formatGuineas(guineas)}</b>
              {wagons.list.some((wagon) => canBuy(career, wagon)) ? ': you can afford a wagon' : ' for the Caravan'}
            </span>
          </p>
        )}
        {earned.length + recordsBroken.length > 0 && (
          <ScrollRegion label="Feats and records" class="run-results-list">
            <SectionHeading>{earned.length > 1 ? `${earned.length} feats earned` : 'Earned'}</SectionHeading>
            {earned.map((feat) => (
              <FeatCard key={feat.id} feat={feat} amount={undefined} />
            ))}
            {recordsBroken.length > 0 && (
              <p class="run-results-records">
                <Icon name={ICONS.records} />
                <span>
                  <b>New {recordsBroken.length > 1 ? 'records' : 'record'}:</b>{' '}
                  {recordsBroken.map((key) => HOUSE_RECORDS[key].label).join(', ')}
                </span>
              </p>
            )}
          </ScrollRegion>
        )}
        {near.length > 0 && (
          <ScrollRegion label="Feats within reach" class="run-results-list run-results-near">
            <SectionHeading>Within reach</SectionHeading>
            {near.map(({ feat, amount }) => (
              <FeatCard key={feat} feat={feats.get(feat)} amount={amount} />
            ))}
          </ScrollRegion>
        )}
      </div>
      <div class="button-row">{children}</div>
    </Panel>
  );
}
