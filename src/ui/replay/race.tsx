// The race against a ghost: in the HUD as it stands, and on the end screen as it came out.
import type { VNode } from 'preact';
import type { RunEntry } from '../../save/career/progress';
import { scoreOf } from '../../save/replay/ghost';
import type { StoredGhost } from '../../save/replay/replay-library';
import { describeOutcome } from '../career/run-text';
import { formatClock, formatCount, formatScore } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { useReplays } from './use-replays';
import './race.css';

export const UNNAMED = 'A friend';

const WHEREABOUTS = {
  ahead: 'Further on in the show',
  behind: 'Further back in the show',
  elsewhere: 'Took another door',
  finished: 'That run is over',
};

function GhostName({ race: { role, ghost } }: { race: StoredGhost }): VNode {
  return <bdi class="ghost-name">{role === 'best' ? 'Your best' : ghost.name || UNNAMED}</bdi>;
}

export function ProofBadge({ isVerified }: { isVerified: boolean }): VNode {
  return (
    <span class={`proof-badge ${isVerified ? 'proof-badge-verified' : ''}`}>
      <Icon name={isVerified ? ICONS.done : ICONS.unknown} /> {isVerified ? 'Verified' : 'Not verified'}
    </span>
  );
}

export function RaceSign(): VNode | null {
  const race = useReplays((state) => state.race);
  const standing = useReplays((state) => state.standing);
  if (!race || !standing) return null;
  const { lead, whereabouts } = standing;
  return (
    <div class={`race-sign ${lead > 0 ? 'race-ahead' : ''}`} role="group" aria-label="The race against a ghost">
      <p>
        <Icon name={ICONS.ghost} /> <GhostName race={race} />
      </p>
      <b translate={false}>
        {lead === 0 ? 'Level' : `${lead > 0 ? '▲ Ahead' : '▼ Behind'} ${formatCount(Math.abs(lead))}`}
      </b>
      <small>{whereabouts ? WHEREABOUTS[whereabouts] : `To beat: ${formatScore(scoreOf(race.ghost))}`}</small>
    </div>
  );
}

export function GhostTag(): VNode | null {
  const race = useReplays((state) => state.race);
  const tag = useReplays((state) => state.ghostTag);
  if (!race || !tag) return null;
  return (
    <p class="ghost-tag" aria-hidden="true" style={{ translate: `${50 + 50 * tag.x}cqw ${50 - 50 * tag.y}cqh` }}>
      <Icon name={ICONS.ghost} /> <GhostName race={race} />
    </p>
  );
}

function EntryCells({ entry }: { entry: RunEntry }): VNode {
  return (
    <>
      <td>
        <b>{formatScore(scoreOf({ entry }))}</b>
      </td>
      <td>{formatClock(entry.seconds)}</td>
      <td>{entry.level}</td>
      <td>{formatCount(entry.kills)}</td>
      <td>{entry.wasCheated ? 'Cheats were used' : describeOutcome(entry)}</td>
    </>
  );
}

export function RaceResult({ entry }: { entry: RunEntry }): VNode | null {
  const race = useReplays((state) => state.race);
  if (!race) return null;
  const lead = scoreOf({ entry }) - scoreOf(race.ghost);
  const margin = formatScore(Math.abs(lead));
  return (
    <table class={`race-result ${lead > 0 ? 'race-ahead' : ''}`}>
      <thead>
        <tr>
          <th scope="col">
            <Icon name={ICONS.ghost} />{' '}
            {lead === 0 ? 'A dead heat' : lead > 0 ? `You win by ${margin}!` : `${margin} short`}
          </th>
          {['Box Office', 'Time', 'Level', 'Kills', 'Outcome'].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">You</th>
          <EntryCells entry={entry} />
        </tr>
        <tr>
          <th scope="row">
            <GhostName race={race} /> {race.role === 'rival' && <ProofBadge isVerified={race.isVerified} />}
          </th>
          <EntryCells entry={race.ghost.entry} />
        </tr>
      </tbody>
    </table>
  );
}
