import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { REVIEW_SEEDS } from '../../sim/arena/report';
import { LONGEST_SEED } from '../../ui/format';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';

export interface ArenaPanelProps {
  content: Content;
  seed: string;
  actIndex: number;
  venue: string;
  open: (seed: string, actIndex: number, venue: string) => void;
}

export function ArenaPanel({ content, seed, actIndex, venue, open }: ArenaPanelProps): VNode {
  const [typed, setTyped] = useState<string>();
  const acts = content.config.run.acts.map(
    (id, index) => [index, `${index + 1}. ${content.acts.get(id).name}`] as const,
  );
  const venues = content.venues.list.map(({ id, name }) => [id, name] as const);
  const submit = (text: string): void => {
    setTyped(undefined);
    open(text.trim() || seed, actIndex, venue);
  };
  return (
    <section class="bs-stack" aria-label="Arena">
      <Dropdown label="Venue" value={venue} options={venues} choose={(id) => open(seed, actIndex, id)} />
      <div class="bs-row">
        <Dropdown label="Act" value={actIndex} options={acts} choose={(index) => open(seed, index, venue)} />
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
