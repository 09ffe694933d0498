import type { Content } from '../../content/catalog';
import type { Cues } from '../../content/schemas/config/cues';
import { length2 } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { NO_ENTITY } from '../../sim/components';
import { readPrompt } from '../../sim/rewards/prompt';
import type { World } from '../../sim/world';
import type { AudioScene, CaptionListener } from '../game-audio';
import { CENTRED, type SoundService } from '../service/sound-service';
import { CrowdVoice } from './crowd-voice';
import { Ears } from './ears';
import { EventCues } from './event-cues';
import { GemScale } from './gem-scale';
import { TrickSounds } from './trick-sounds';

/** From a standstill, the first footfall comes after this share of a stride. */
const FIRST_STEP_SHARE = 0.3;

/** Watches a run and asks for its sounds. Events sound once; loops are read from the state afresh on each frame. */
export class WorldPresenter {
  private readonly cues: Cues;
  private readonly ears: Ears;
  private readonly eventCues: EventCues;
  private readonly crowd: CrowdVoice;
  private readonly gems: GemScale;
  private readonly tricks: TrickSounds;
  private world: World | undefined;
  private tick = 0;
  private strideLeft = 0;

  constructor(
    content: Content,
    private readonly sounds: SoundService,
    showCaption: CaptionListener,
  ) {
    this.cues = content.config.cues;
    this.ears = new Ears(content.config.mix);
    this.eventCues = new EventCues(content, sounds, this.ears, showCaption);
    this.crowd = new CrowdVoice(this.cues.crowd, sounds, this.ears);
    this.tricks = new TrickSounds(content, sounds);
    this.gems = new GemScale(this.cues.gems, sounds);
  }

  update(world: World, scene: AudioScene, heading: number, nowSeconds: number): void {
    const { state, events } = world;
    if (world !== this.world || scene === 'loading') {
      this.world = world;
      this.tick = state.tick;
      this.crowd.reset(world);
    }
    const playSeconds = secondsOf(state.tick - this.tick);
    this.tick = state.tick;
    this.ears.moveTo(state.player.motor, heading);
    for (let i = 0; i < events.count; i++) {
      const event = events.records[i];
      this.tricks.hear(event);
      if (event.type === 'xp-gained') this.gems.collect(secondsOf(state.tick));
      else this.eventCues.hear(event, nowSeconds);
    }
    if (scene !== 'play' || state.phase !== 'playing') return;
    this.tread(world, playSeconds);
    this.crowd.update(world, playSeconds);
    this.keepUpLoops(world);
    this.tricks.keepUpLoops(state);
  }

  private tread({ state }: World, playSeconds: number): void {
    const { isGrounded, isSliding, velocityX, velocityZ } = state.player.motor;
    const { sound, stride } = this.cues.steps;
    const speed = isGrounded && !isSliding ? length2(velocityX, velocityZ) : 0;
    this.strideLeft = speed > 0 ? this.strideLeft - speed * playSeconds : stride * FIRST_STEP_SHARE;
    if (this.strideLeft > 0) return;
    this.strideLeft = (this.strideLeft % stride) + stride;
    this.sounds.play(sound);
  }

  private keepUpLoops(world: World): void {
    const { hold, lowHealth, emitters } = this.cues;
    const { act, interaction, player } = world.state;
    if (interaction.isHolding) {
      this.sounds.keepUp(hold.sound, CENTRED, hold.riseSemitones * (readPrompt(world)?.progress ?? 0));
    }
    if (player.health < lowHealth.belowShare * world.stats.player.maxHealth) this.sounds.keepUp(lowHealth.sound);
    if (act.headlinerEntity !== NO_ENTITY) this.emit(world, act.headlinerEntity, emitters.headliner);
    if (act.doorEntity !== NO_ENTITY) this.emit(world, act.doorEntity, emitters.door);
  }

  private emit({ components: { Body } }: World, entity: number, sound: string): void {
    this.sounds.keepUp(sound, this.ears.place(Body.x[entity], Body.y[entity], Body.z[entity], 'near'));
  }
}
