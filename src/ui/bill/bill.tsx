// The bill, wherever the interface shows it.
import type { VNode } from 'preact';
import './bill.css';
import type { Bill } from '../../sim/read';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';

/** Venue, Headliner and house rule by name, in one line. */
export function BillLine({ bill }: { bill: Bill }): VNode {
  const { content } = useServices();
  const rule = bill.houseRule === null ? [] : [content['house-rules'].get(bill.houseRule)];
  return (
    <span class="bill-line">
      {[content.venues.get(bill.venue), content.headliners.get(bill.headliner), ...rule].map(({ name, icon }, part) => (
        <span key={part}>
          <Icon name={icon} /> {name}
        </span>
      ))}
    </span>
  );
}

/** What a house rule asks, and what it gives. */
export function RuleTerms({ id }: { id: string }): VNode {
  const { name, blurb, reward } = useServices().content['house-rules'].get(id);
  return (
    <span class="rule-terms">
      <b>{name}.</b> {blurb} <em>{reward}.</em>
    </span>
  );
}

/** On the HUD: the venue, and each house rule in force. */
export function HouseSign(): VNode | null {
  const { content } = useServices();
  const programme = useUi((state) => state.programme);
  if (!programme) return null;
  const rules = programme.houseRules.map((id) => content['house-rules'].get(id));
  return (
    <ul class="house-sign" aria-label="The bill">
      {[content.venues.get(programme.bill.venue), ...rules].map(({ name, icon }, index) => (
        <li key={index} class={index > 0 ? 'house-sign-rule' : ''}>
          <Icon name={icon} /> <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}

/** What a house rule wants of the player at this moment. */
export function HouseCallView(): VNode {
  const call = useUi((state) => state.houseCall);
  return (
    <div role="status">
      {call && (
        <p key={call.text} class="house-call">
          <Medallion icon={call.icon} /> {call.text}
        </p>
      )}
    </div>
  );
}

export function ChallengeLine({ id, isMet }: { id: string; isMet?: boolean }): VNode {
  const { name, blurb, icon, listedUnder } = useServices().content.challenges.get(id);
  const praise = listedUnder === 'shows' ? 'Bravo!' : 'Challenge met!';
  return (
    <span class="rule-terms">
      <Icon name={isMet ? ICONS.laurels : icon} /> <b>{name}.</b> {blurb}{' '}
      {isMet !== undefined && (isMet ? <em>{praise}</em> : <b>Not this time.</b>)}
    </span>
  );
}
