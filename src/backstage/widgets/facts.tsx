import type { VNode } from 'preact';

export type Fact = readonly [name: string, value: string];

export function Facts({ facts }: { facts: readonly Fact[] }): VNode {
  return (
    <dl class="bs-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
