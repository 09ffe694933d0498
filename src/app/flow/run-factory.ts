import { BOT_NAMES } from '../../bots/create-bot';
import { performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { countOpenTiers, listLocked } from '../../content/unlocks';
import { careerTerms, earnedIn } from '../../save/career/caravan';
import { dailySetup } from '../../save/career/daily';
import type { Career } from '../../save/career/progress';
import type { OpenedRun } from '../../save/run/open-run';
import { createWorld } from '../../sim/create-world';
import { challengeSetup } from '../../sim/run-terms';
import type { RunSetup } from '../../sim/state/run';
import type { RunTerms } from '../../ui/actions';
import type { RunOptions } from '../launch-options';
import { botSource, type CommandSource, seatAmongAbsent } from './command-source';
import { Run } from './run';
import { LOCAL_PLAYER } from './scene';
import { TitleBackdrop } from './title-backdrop';

/** Short enough to read out to a friend. */
function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** A setup holds no key without a value, or it would hash differently once it has been saved. */
function fixedBills({ bills, hasUsualBills }: Partial<RunOptions>): Pick<RunSetup, 'bills' | 'hasUsualBills'> {
  return { ...(bills && { bills }), ...(hasUsualBills && { hasUsualBills }) };
}

/** Creates runs and the title backdrop, with the options of the page's URL. */
export class RunFactory {
  constructor(
    private readonly content: Content,
    private readonly options: RunOptions,
    readonly human: CommandSource,
    private readonly readCareer: () => Career,
  ) {}

  /** The run that the address asks for. Locks play no part, so that a link is the same run for everybody. */
  createLinkedRun(performer: string): Run {
    const { seed, tier, mode = 'show', pool = 'full', locked, wagons, challenge } = this.options;
    if (challenge) return this.createChallengeRun(challenge, performer, seed);
    return this.create({
      seed: seed || randomSeed(),
      performer,
      tier,
      mode,
      pool,
      locked,
      ...(wagons && { wagons }),
      ...fixedBills(this.options),
    });
  }

  /** The Performer and the seed count only where the challenge leaves them open. */
  createChallengeRun(id: string, performer: string, seed = ''): Run {
    return this.create(challengeSetup(this.content, id, { seed: seed || randomSeed(), performer }));
  }

  /** Somebody else's run, with their locks and caravan. They cannot change the terms of an authored challenge. */
  createRunOnTerms(setup: RunSetup): Run {
    return setup.challenge ? this.createChallengeRun(setup.challenge, setup.performer, setup.seed) : this.create(setup);
  }

  /** With what the player has unlocked. An empty seed means the one in the address, or failing that a random one. */
  createRun(performer: string, typedSeed: string, terms: Partial<RunTerms> = {}): Run {
    const setup = this.chooseSetup(typedSeed, terms);
    return this.create({ ...setup, seed: setup.seed || randomSeed(), performer });
  }

  /** The terms of `createRun`, which a host also sets for a room. The seed may be empty. */
  chooseSetup(typedSeed: string, terms: Partial<RunTerms>): Omit<RunSetup, 'performer'> {
    const { visitTerms } = this;
    const { tier = visitTerms.tier ?? 1, mode = visitTerms.mode ?? 'show' } = terms;
    return {
      seed: typedSeed || visitTerms.seed || '',
      tier: this.allowedTier(tier),
      mode,
      ...this.chooseCareerTerms(visitTerms),
      ...fixedBills(visitTerms),
      isInvulnerable: this.options.isInvulnerable,
    };
  }

  /** The person at the controls, or the bot that the address asks for. */
  createLocalSource(seed: string): CommandSource {
    return this.options.bot ? botSource(this.options.bot, seed) : this.human;
  }

  /** That tier, or the highest that is open. One that the address asks for is open for the visit. */
  allowedTier(tier: number): number {
    return tier === this.visitTerms.tier
      ? tier
      : Math.min(tier, countOpenTiers(this.content, earnedIn(this.readCareer())));
  }

  /** That Performer, or the first who is not locked. */
  allowedPerformer(id: string): string {
    const locked = listLocked(this.content, 'performers', earnedIn(this.readCareer()));
    const ids = [id, ...performersInBillingOrder(this.content).map((performer) => performer.id)];
    return ids.find((each) => !locked.includes(each)) ?? id;
  }

  createDailyRun(time: number): Run {
    return this.create(dailySetup(this.content, time));
  }

  /**
   * The same seed keeps the whole setup. A new seed keeps a challenge, or else only what the player has unlocked.
   * Either way the local player goes on alone, since nobody would play their partners.
   */
  createRerun(run: Run, kind: 'same-seed' | 'new-seed'): Run {
    const { partners: _partners, ...shared } = run.world.state.setup;
    const setup = { ...shared, performer: run.player.performer };
    if (kind === 'same-seed') return this.create(setup);
    if (setup.challenge) return this.createChallengeRun(setup.challenge, setup.performer);
    return this.createRun(this.allowedPerformer(setup.performer), randomSeed(), setup);
  }

  /** A bot that was playing plays on. Bots play any other players, but those of a room are away. */
  resumeRun({ world, bot, papers: { room } }: OpenedRun): Run {
    const name = BOT_NAMES.find((known) => known === bot?.name);
    const { seed } = world.state.setup;
    const local = name ? botSource(name, seed, bot?.memory) : this.human;
    const { length } = world.players;
    // A checkpoint from before the player joined has no seat of theirs.
    if (room) return new Run(world, ...seatAmongAbsent(local, room.seat < length ? room.seat : 0, length));
    return new Run(
      world,
      ...world.players.map(({ index }) => (index === LOCAL_PLAYER ? local : botSource('expert', seed))),
    );
  }

  createBackdrop(performer: string): TitleBackdrop {
    return new TitleBackdrop(this.content, performer);
  }

  /** A URL that starts a run applies to that run only. */
  private get visitTerms(): Partial<RunOptions> {
    return this.options.performer ? {} : this.options;
  }

  private create(setup: Omit<RunSetup, 'isInvulnerable'>): Run {
    const { isInvulnerable } = this.options;
    const world = createWorld(this.content, { ...setup, isInvulnerable });
    return new Run(world, this.createLocalSource(setup.seed));
  }

  /** The player's own, but for those that the address asks for. */
  private chooseCareerTerms({ pool, locked, wagons }: Partial<RunOptions>): ReturnType<typeof careerTerms> {
    return {
      ...careerTerms(this.content, this.readCareer()),
      ...((pool ?? locked) && { pool: pool ?? 'full', locked }),
      ...(wagons && { wagons }),
    };
  }
}
