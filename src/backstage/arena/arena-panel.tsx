import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { REVIEW_SEEDS } from '../../sim/arena/report';
import { runningOrderOf } from '../../sim/rules/running-order';
import { LONGEST_SEED } from '../../ui/format';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';
import { type ArenaChoice, listShowsWithOwnActs } from './arena-choice';

export interface ArenaPanelProps {
  content: Content;
  choice: ArenaChoice;
  /** With no venue, the Act has its own. */
  open: (choice: Omit<ArenaChoice, 'venue'> & { venue?: string }) => void;
}

export function ArenaPanel({ content, choice, open }: ArenaPanelProps): VNode {
  const { seed, show, actIndex, venue } = choice;
  const [typed, setTyped] = useState<string>();
  const shows = listShowsWithOwnActs(content).map(({ id, name }) => [id, name] as const);
  const acts = runningOrderOf(content, { challenge: show }).map(
    (id, index) => [index, `${index + 1}. ${content.acts.get(id).name}`] as const,
  );
  const venues = content.venues.list.map(({ id, name }) => [id, name] as const);
  const submit = (text: string): void => {
    setTyped(undefined);
    open({ ...choice, seed: text.trim() || seed });
  };
  return (
    <section class="bs-stack" aria-label="Arena">
      {shows.length > 0 && (
        <Dropdown<string | undefined>
          label="Show"
          value={show}
          options={[[undefined, 'The usual run'], ...shows]}
          choose={(id) => open({ seed, show: id, actIndex: 0 })}
        />
      )}
      <Dropdown label="Venue" value={venue} options={venues} choose={(id) => open({ ...choice, venue: id })} />
      <div class="bs-row">
        <Dropdown
          label="Act"
          value={actIndex}
          options={acts}
          choose={(index) => open({ ...choice, actIndex: index, venue: show ? undefined : venue })}
        />
        <label class="bs-dropdown bs-seed">
          <small>Seed</small>
          <input
            type="text"
            maxLength={LONGEST_SEED}
            value={typed ?? seed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => submit(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="bs-segments" role="group" aria-label="Review seeds">
        {REVIEW_SEEDS.map((each) => (
          <Button
            key={each}
            label={each}
            hint={`Review seed ${each}`}
            isOn={each === seed}
            onPress={() => submit(each)}
          />
        ))}
        <Button label="Random" onPress={() => submit(Math.random().toString(36).slice(2, 8))} />
      </div>
    </section>
  );
}
