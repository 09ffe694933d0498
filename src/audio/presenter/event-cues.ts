import type { Content } from '../../content/catalog';
import type { CUED_EVENTS, CueRule } from '../../content/schemas/config/cues';
import { createRandom, nextChance } from '../../core/random';
import {
  amountOf,
  type EventOf,
  flagOf,
  type GameEvent,
  type GameEventType,
  NO_PLAYER,
  type PlayerView,
} from '../../sim/read';
import type { CaptionListener } from '../game-audio';
import { CENTRED, type Placement, type SoundService } from '../service/sound-service';
import type { Listener } from './listener';

const CAPTION_REST_SECONDS = 2;
/** A caption names a side for a sound panned further than this. */
const SIDE_PAN = 0.3;

/** These tell of a partner from however far off. Whatever else happens round a partner fades with distance. */
const TROUPE_NEWS: ReadonlySet<GameEventType> = new Set<GameEventType>([
  'player-died',
  'player-freed',
  'player-joined',
  'ping',
  'door-chosen',
  'elite-defeated',
  'headliner-defeated',
  'phase-opened',
]);

const ARM_SOUNDS = {
  'weapon-fired': 'fireSound',
  'enemy-hit': 'hitSound',
  'weapon-blast': 'blastSound',
  'weapon-swung': 'blastSound',
  'weapon-sprung': 'springSound',
} as const;

function isArmEvent(event: GameEvent): event is EventOf<keyof typeof ARM_SOUNDS> {
  return event.type in ARM_SOUNDS;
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

  onEvent(event: GameEvent, player: PlayerView, nowSeconds: number): void {
    const isOfPartner = event.owner !== player.index && event.owner !== NO_PLAYER;
    this.playNamedSound(event, isOfPartner);
    this.playVoice(event, isOfPartner);
    const rules = this.rules[event.type];
    if (!rules) return;
    const amount = amountOf(event, player);
    for (const rule of rules) {
      if (rule.flag !== undefined && rule.flag !== flagOf(event)) continue;
      if (amount < rule.minAmount || amount >= (rule.belowAmount ?? Infinity)) continue;
      if (!nextChance(this.random, rule.chance)) continue;
      const placement = this.place(event, isOfPartner, rule.placement);
      if (placement.volume === 0 && isOfPartner) continue;
      this.sounds.play(rule.sound, placement);
      if (rule.caption && nowSeconds >= (this.captionedAtSeconds.get(rule) ?? -Infinity) + CAPTION_REST_SECONDS) {
        this.captionedAtSeconds.set(rule, nowSeconds);
        this.showCaption(withSide(rule.caption, placement.pan));
      }
    }
  }

  private place(event: GameEvent, isOfPartner: boolean, reach: CueRule['placement']): Placement {
    if (!isOfPartner) return reach === 'none' ? CENTRED : this.listener.place(event, reach);
    const placement = this.listener.place(event, TROUPE_NEWS.has(event.type) ? 'far' : 'near');
    if ('weapon' in event) placement.volume *= this.content.config.feel.troupe.partnerVolume;
    return placement;
  }

  private playVoice(event: GameEvent, isOfPartner: boolean): void {
    if (event.type !== 'attack-windup' && event.type !== 'enemy-killed' && event.type !== 'phase-opened') return;
    const { voice, brain } = this.content.bestiary.get(event.enemy);
    const sound = event.type === 'phase-opened' ? brain?.phases[event.phaseIndex].opening?.sound : voice;
    if (sound) this.sounds.play(sound, this.place(event, isOfPartner, brain ? 'far' : 'near'));
  }

  /** The sound that an attack, a reward, a proc or a weapon names for itself. */
  private playNamedSound(event: GameEvent, isOfPartner: boolean): void {
    const { content, sounds } = this;
    if (event.type === 'attack-landed') sounds.play(event.sound, this.place(event, isOfPartner, 'far'));
    else if (event.type === 'hold-completed') sounds.play(content.rewards.get(event.reward).sound);
    else if (event.type === 'proc-fired' && event.proc.rule.sound) sounds.play(event.proc.rule.sound);
    else if (event.type === 'rule-acted' && event.change.sound) sounds.play(event.change.sound);
    else if (isArmEvent(event)) {
      const sound = content.arms.get(event.weapon)[ARM_SOUNDS[event.type]];
      const isInHand = !isOfPartner && event.type === 'weapon-fired' && !event.isStrike;
      if (sound) sounds.play(sound, isInHand ? CENTRED : this.place(event, isOfPartner, 'near'));
    }
  }
}

function withSide(caption: string, pan: number): string {
  return Math.abs(pan) <= SIDE_PAN ? caption : `${caption} (to the ${pan < 0 ? 'left' : 'right'})`;
}
