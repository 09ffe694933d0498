import type { Cues } from '../../content/schemas/config/cues';
import { clamp } from '../../core/maths';
import { fallWarningOf, type RunView } from '../../sim/read';
import type { Placement, SoundService } from '../service/sound-service';
import type { Listener } from './listener';

/** At most this many enemies are sampled in a frame. */
const MAX_SAMPLED = 192;
/** The time constant of the crowd's excitement. */
const SETTLE_SECONDS = 0.7;
/** The roar joins at this share of full excitement. */
const ROAR_FROM = 0.4;
const EXCITED_SEMITONES = 1.5;
const TEETER_SEMITONES = 7;
const SPREE_SECONDS = 1;
const PACE_SECONDS = 8;

/** The murmur and roar of the enemies, from their number and nearness, their popping, a tower's creak, and the cheer for a spree. */
export class CrowdSounds {
  private excitement = 0;
  private pan = 0;
  private kills = 0;
  /** In kills a second. */
  private spree = 0;
  private pace = 0;
  private readonly placement: Placement = { volume: 0, pan: 0 };

  constructor(
    private readonly tuning: Cues['crowd'],
    private readonly sounds: SoundService,
    private readonly listener: Listener,
  ) {}

  reset(world: RunView): void {
    this.excitement = this.spree = this.pace = 0;
    this.kills = killsOf(world);
  }

  update(world: RunView, playSeconds: number): void {
    this.sample(world, 1 - Math.exp(-playSeconds / SETTLE_SECONDS));
    this.watchForSpree(killsOf(world), playSeconds);
    const { placement, excitement } = this;
    placement.pan = this.pan;
    placement.volume = excitement;
    this.sounds.sustain(this.tuning.murmur, placement, excitement * EXCITED_SEMITONES);
    placement.volume = clamp((excitement - ROAR_FROM) / (1 - ROAR_FROM), 0, 1);
    this.sounds.sustain(this.tuning.roar, placement);
    placement.volume = clamp(1 + Math.log10(this.spree / this.tuning.poppingKillsPerSecond), 0, 1);
    this.sounds.sustain(this.tuning.popping, placement);
    for (const tower of world.state.act.towers) {
      const warning = fallWarningOf(world, tower);
      if (warning > 0)
        this.sounds.sustain(this.tuning.teeter, this.listener.place(tower, 'near'), warning * TEETER_SEMITONES);
    }
  }

  private sample({ members, components: { Body } }: RunView, blend: number): void {
    const enemies = members.Enemy;
    const stride = Math.max(1, Math.ceil(enemies.length / MAX_SAMPLED));
    let pressure = 0;
    let lean = 0;
    for (let i = 0; i < enemies.length; i += stride) {
      const enemy = enemies[i];
      const remoteness =
        this.listener.distanceTo(Body.x[enemy], Body.y[enemy], Body.z[enemy]) / this.tuning.nearDistance;
      const weight = stride / (1 + remoteness * remoteness);
      pressure += weight;
      lean += weight * this.listener.panOf(Body.x[enemy], Body.z[enemy]);
    }
    // Ten more matter in a crowd of ten, and not in a crowd of a thousand.
    const excitement = Math.min(1, Math.log1p(pressure) / Math.log1p(this.tuning.fullPressure));
    this.excitement += (excitement - this.excitement) * blend;
    this.pan += (lean / (pressure + 1) - this.pan) * blend;
    if (enemies.length === 0 && this.excitement < 0.01) this.excitement = 0;
  }

  private watchForSpree(kills: number, playSeconds: number): void {
    const fresh = kills - this.kills;
    this.kills = kills;
    this.spree = this.spree * Math.exp(-playSeconds / SPREE_SECONDS) + fresh / SPREE_SECONDS;
    this.pace = this.pace * Math.exp(-playSeconds / PACE_SECONDS) + fresh / PACE_SECONDS;
    if (fresh > 0 && this.spree - this.pace >= this.tuning.spreeKills) this.sounds.play(this.tuning.cheer);
  }
}

function killsOf({ players }: RunView): number {
  return players.reduce((sum, { tally }) => sum + tally.kills, 0);
}
