import type { VNode } from 'preact';
import { challengesInBillingOrder } from '../../content/billing';
import { hasMetChallenge } from '../../save/career/challenges';
import { useCareer } from '../career/use-save';
import { useServices } from '../context';
import { Medallion } from '../pieces/medallion';
import './show-poster.css';

/** One poster, however many shows the packs bring: the first that is not won yet. Nothing without any. */
export function ShowPoster({ open }: { open: () => void }): VNode | null {
  const shows = challengesInBillingOrder(useServices().content, 'shows');
  const career = useCareer();
  const show = shows.find(({ id }) => !hasMetChallenge(career, id)) ?? shows.at(0);
  if (!show) return null;
  return (
    <button type="button" class="show-poster" onClick={open}>
      <span>Guest show</span> <Medallion icon={show.icon} /> <b>{show.name}</b>{' '}
      {shows.length > 1 && <span>and {shows.length - 1} more</span>}
    </button>
  );
}
