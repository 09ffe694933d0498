import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { GameEvent } from '../../../sim/events';
import { isClapping } from '../../../sim/tricks/applause';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import { type Presenter, readPlace } from './presenter';

const BEAT_SECONDS = 0.08;
/** On each beat this many enemies are picked, whatever the size of the crowd, and those in sight show a clap. */
const POLLED = 40;
const MOST_CLAPS = 10;
const SIGHT_DISTANCE = 24;

/** The Standing Ovation's confetti, and the claps that sparkle over the crowd. */
export class Ovation implements Presenter {
  private readonly cue = new Cue();
  private nextBeatSeconds = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly kit: Kit,
  ) {}

  reset(): void {
    this.nextBeatSeconds = 0;
  }

  hear(event: GameEvent): void {
    if (event.type === 'ovation') this.kit.flourishes.play(this.moments.ovation, this.cue.at(event, 'news'));
  }

  show(frame: Frame): void {
    const { world, playerPosition, settings } = frame;
    const { cue, moments } = this;
    const { conditions, flourishes } = this.kit;
    const isOn = world.state.tricks.ovationTicksLeft > 0 && world.state.phase === 'playing';
    if (!isOn || conditions.now < this.nextBeatSeconds) return;
    this.nextBeatSeconds = conditions.now + BEAT_SECONDS;
    if (!settings.skipCeremonies) flourishes.play(moments.ovationShower, cue.at(playerPosition));
    const { dice } = conditions;
    const enemies = world.members.Enemy;
    const polled = Math.min(POLLED, Math.ceil(enemies.length / 4));
    for (let i = 0, claps = 0; i < polled && claps < MOST_CLAPS; i++) {
      const enemy = enemies[Math.floor(dice.faces[dice.roll(1)] * enemies.length) % enemies.length];
      cue.at(readPlace(frame, enemy, cue.position));
      if (cue.position.distanceTo(playerPosition) > SIGHT_DISTANCE || !isClapping(world, enemy)) continue;
      cue.position.y += world.crowdGrid.heightByKind[world.components.Enemy.kind[enemy]] * 1.3;
      flourishes.play(moments.clap, cue);
      claps++;
    }
  }
}
