import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { Stroke } from '../../../content/schemas/flourish';
import { PALETTE } from '../../../core/palette';
import { ticksOf } from '../../../core/time';
import { findElite, type GameEvent, isLightHeld, isOver, NO_ENTITY, sideshowOf } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { unitDecal } from '../batches/decals';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { type Presenter, readPlace } from './presenter';

const EDGE = unitDecal('aura', 1);
const POOL = unitDecal('pool', 0.2);
const BEAM: Stroke = { style: 'beam', width: 0.25, endWidth: 2, seconds: 1, opacity: 0.5, isFlash: false };
const BEAM_HEIGHT = 30;
/** The light dims to this while the Performer is out of it. */
const EMPTY_OPACITY = 0.6;
/** In an elite's own radii. */
const FOLLOW_SPOT_RADII = 1.8;

/** A spotlight's circle, which fills as it is held; follow-spots on the elites to beat; and how a Sideshow ends. */
export class Sideshows implements Presenter {
  private readonly emitter = new Emitter();
  private readonly foot = new Vector3();

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
  ) {}

  onEvent(event: GameEvent): void {
    if (event.type !== 'sideshow-won' && event.type !== 'sideshow-lost') return;
    const isGood = event.type === 'sideshow-won' && !event.isBooby;
    this.effects.flourishes.play(
      isGood ? this.moments.sideshowWon : this.moments.sideshowLost,
      this.emitter.at(event, 'essential'),
    );
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { world } = frame;
    for (const { entity, litTicks, eliteSerials } of world.state.act.places.trials) {
      const trial = sideshowOf(world, entity)?.trial;
      if (trial?.type === 'spotlight') {
        const opacity = isLightHeld(world, entity, trial) ? 1 : EMPTY_OPACITY;
        this.shine(frame, entity, trial.radius, trial.colour, opacity, litTicks / ticksOf(trial.seconds));
      }
      for (const serial of eliteSerials) {
        const elite = findElite(world, serial);
        if (elite !== NO_ENTITY)
          this.shine(frame, elite, world.components.Body.radius[elite] * FOLLOW_SPOT_RADII, PALETTE.gold, 1, 0);
      }
    }
  }

  private shine(frame: Frame, entity: number, radius: number, colour: string, opacity: number, fullness: number): void {
    const { decals, strokes } = this.effects;
    const emitter = this.emitter.at(readPlace(frame, entity, this.foot), 'essential');
    emitter.colour = colourOf(colour);
    emitter.opacity = opacity;
    emitter.scale = radius * fullness;
    if (fullness > 0) decals.show(POOL, emitter);
    emitter.scale = radius;
    decals.show(POOL, emitter);
    decals.show(EDGE, emitter);
    emitter.position.y += BEAM_HEIGHT;
    strokes.show(BEAM, emitter, this.foot);
  }
}
