import type { Content } from '../../content/catalog';
import type { Cues } from '../../content/schemas/config/cues';
import { length2 } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { NO_ENTITY, reachesPlayer, readPrompt, type RunView } from '../../sim/read';
import type { AudioScene, CaptionListener } from '../game-audio';
import { CENTRED, type SoundService } from '../service/sound-service';
import { CrowdSounds } from './crowd-sounds';
import { EventCues } from './event-cues';
import { GemScale } from './gem-scale';
import { Listener } from './listener';
import { TrickSounds } from './trick-sounds';

/** From a standstill, the first footfall comes after this share of a stride. */
const FIRST_STEP_SHARE = 0.3;

/** Plays a run's sounds: one-shots from events, and loops from the state on each frame. */
export class WorldPresenter {
  private readonly cues: Cues;
  private readonly listener: Listener;
  private readonly eventCues: EventCues;
  private readonly crowd: CrowdSounds;
  private readonly gems: GemScale;
  private readonly tricks: TrickSounds;
  private world: RunView | undefined;
  private tick = 0;
  private strideLeft = 0;

  constructor(
    content: Content,
    private readonly sounds: SoundService,
    showCaption: CaptionListener,
  ) {
    this.cues = content.config.cues;
    this.listener = new Listener(content.config.mix);
    this.eventCues = new EventCues(content, sounds, this.listener, showCaption);
    this.crowd = new CrowdSounds(this.cues.crowd, sounds, this.listener);
    this.tricks = new TrickSounds(content, sounds);
    this.gems = new GemScale(this.cues.gems, sounds);
  }

  update(world: RunView, scene: AudioScene, heading: number, nowSeconds: number): void {
    const { state, events, player } = world;
    if (world !== this.world || scene === 'loading') {
      this.world = world;
      this.tick = state.tick;
      this.crowd.reset(world);
    }
    const playSeconds = secondsOf(state.tick - this.tick);
    this.tick = state.tick;
    this.listener.moveTo(player.motor, heading);
    for (const event of events) {
      if (!reachesPlayer(event, player)) continue;
      this.tricks.onEvent(event);
      if (event.type === 'freeze' && world.house.freeze?.sound) this.sounds.play(world.house.freeze.sound);
      if (event.type === 'xp-gained') this.gems.collect(secondsOf(state.tick));
      else this.eventCues.onEvent(event, player, nowSeconds);
    }
    if (scene !== 'play' || state.phase !== 'playing') return;
    this.playFootsteps(world, playSeconds);
    this.crowd.update(world, playSeconds);
    this.sustainLoops(world);
    this.tricks.sustainLoops(player);
  }

  private playFootsteps({ player }: RunView, playSeconds: number): void {
    const { isGrounded, isSliding, velocityX, velocityZ } = player.motor;
    const { sound, stride } = this.cues.steps;
    const speed = isGrounded && !isSliding && !player.isDown ? length2(velocityX, velocityZ) : 0;
    this.strideLeft = speed > 0 ? this.strideLeft - speed * playSeconds : stride * FIRST_STEP_SHARE;
    if (this.strideLeft > 0) return;
    this.strideLeft = (this.strideLeft % stride) + stride;
    this.sounds.play(sound);
  }

  private sustainLoops(world: RunView): void {
    const { hold, lowHealth, emitters } = this.cues;
    const { player } = world;
    const { act } = world.state;
    if (player.interaction.isHolding) {
      this.sounds.sustain(hold.sound, CENTRED, hold.riseSemitones * (readPrompt(world, player)?.progress ?? 0));
    }
    if (!player.isDown && player.health < lowHealth.belowShare * player.stats.maxHealth)
      this.sounds.sustain(lowHealth.sound);
    if (act.headlinerEntity !== NO_ENTITY) this.sustainAt(world, act.headlinerEntity, emitters.headliner);
    if (act.doors.length > 0) this.sustainAt(world, act.doors[0], emitters.door);
  }

  private sustainAt({ components: { Body } }: RunView, entity: number, sound: string): void {
    this.sounds.sustain(
      sound,
      this.listener.place({ x: Body.x[entity], y: Body.y[entity], z: Body.z[entity] }, 'near'),
    );
  }
}
