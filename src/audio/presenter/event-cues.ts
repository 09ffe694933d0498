import type { Content } from '../../content/catalog';
import type { CUED_EVENTS, CueRule } from '../../content/schemas/config/cues';
import { createRandom, nextChance } from '../../core/random';
import type { GameEvent, GameEventType } from '../../sim/events';
import { ruleOfKey } from '../../sim/procs/proc';
import type { CaptionListener } from '../game-audio';
import { CENTRED, type SoundService } from '../service/sound-service';
import type { Listener } from './listener';

const CAPTION_REST_SECONDS = 2;
/** A caption names a side for a sound panned further than this. */
const SIDE_PAN = 0.3;

const ARM_SOUNDS = {
  'weapon-fired': 'fireSound',
  'enemy-hit': 'hitSound',
  'weapon-blast': 'blastSound',
  'weapon-swung': 'blastSound',
} as const;

function isArmEvent(type: GameEventType): type is keyof typeof ARM_SOUNDS {
  return type in ARM_SOUNDS;
}

/** Fails to compile if content may name an event that the simulation does not have. */
type CuedEvent<Name extends GameEventType = (typeof CUED_EVENTS)[number]> = Name;

/** Turns events into sounds: those that weapons, attacks and rewards name, and those in the table of cues. */
export class EventCues {
  private readonly rules: Partial<Record<CuedEvent | GameEventType, readonly CueRule[]>>;
  private readonly captionedAtSeconds = new Map<CueRule, number>();
  private readonly random = createRandom('cues');

  constructor(
    private readonly content: Content,
    private readonly sounds: SoundService,
    private readonly listener: Listener,
    private readonly showCaption: CaptionListener,
  ) {
    this.rules = content.config.cues.events;
  }

  onEvent(event: GameEvent, nowSeconds: number): void {
    this.playOwnSound(event);
    this.playVoice(event);
    const rules = this.rules[event.type];
    if (!rules) return;
    for (const rule of rules) {
      if ((rule.flag !== undefined && rule.flag !== event.flag) || event.amount < rule.minAmount) continue;
      if (!nextChance(this.random, rule.chance)) continue;
      const placement =
        rule.placement === 'none' ? CENTRED : this.listener.place(event.x, event.y, event.z, rule.placement);
      this.sounds.play(rule.sound, placement);
      if (rule.caption && nowSeconds >= (this.captionedAtSeconds.get(rule) ?? -Infinity) + CAPTION_REST_SECONDS) {
        this.captionedAtSeconds.set(rule, nowSeconds);
        this.showCaption(withSide(rule.caption, placement.pan));
      }
    }
  }

  private playVoice({ type, id, amount, x, y, z }: GameEvent): void {
    if (type !== 'attack-windup' && type !== 'enemy-killed' && type !== 'phase-opened') return;
    const { voice, brain } = this.content.bestiary.get(id);
    const sound = type === 'phase-opened' ? brain?.phases[amount].opening?.sound : voice;
    if (sound) this.sounds.play(sound, this.listener.place(x, y, z, brain ? 'far' : 'near'));
  }

  private playOwnSound({ type, id, flag, x, y, z }: GameEvent): void {
    const { content, sounds, listener } = this;
    if (type === 'attack-landed') sounds.play(id, listener.place(x, y, z, 'far'));
    else if (type === 'hold-completed') sounds.play(content.rewards.get(id).sound);
    else if (type === 'proc-fired') {
      const { sound } = ruleOfKey(content, id);
      if (sound) sounds.play(sound);
    } else if (isArmEvent(type) && content.arms.has(id)) {
      const sound = content.arms.get(id)[ARM_SOUNDS[type]];
      const isInHand = type === 'weapon-fired' && !flag;
      if (sound) sounds.play(sound, isInHand ? CENTRED : listener.place(x, y, z, 'near'));
    }
  }
}

function withSide(caption: string, pan: number): string {
  return Math.abs(pan) <= SIDE_PAN ? caption : `${caption} (to the ${pan < 0 ? 'left' : 'right'})`;
}
