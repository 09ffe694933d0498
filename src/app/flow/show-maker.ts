import type { Content } from '../../content/catalog';
import { createWorld } from '../../sim/create-world';
import type { RunOptions } from '../launch-options';
import { botPilot } from './pilots';
import { type Pilot, Run } from './run';
import { TitleBackdrop } from './title-backdrop';

/** Short enough to read out to a friend. */
function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** Makes what can be put on stage, on the terms that the page's address set for this visit. */
export class ShowMaker {
  constructor(
    private readonly content: Content,
    private readonly options: RunOptions,
    private readonly person: Pilot,
  ) {}

  /** An empty seed means the one in the address, or failing that a random one. */
  createRun(performer: string, typedSeed: string): Run {
    const { tier, pool, isInvulnerable, bot } = this.options;
    const seed = typedSeed || this.options.seed || randomSeed();
    const world = createWorld(this.content, { seed, performer, tier, pool, isInvulnerable });
    return new Run(world, bot ? botPilot(bot, seed) : this.person);
  }

  createRerun(run: Run, kind: 'same-seed' | 'new-seed'): Run {
    const { performer, seed } = run.world.state.setup;
    return this.createRun(performer, kind === 'same-seed' ? seed : randomSeed());
  }

  createBackdrop(performer: string): TitleBackdrop {
    return new TitleBackdrop(this.content, performer);
  }
}
