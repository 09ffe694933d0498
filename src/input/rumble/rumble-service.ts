import type { Pulse, RumbleTuning } from '../../content/schemas/config/rumble';
import type { SettingsStore } from '../../settings/settings-store';

/** Decides which pulse plays and how hard. With no pad, or a pad with no motors, it does nothing. */
export class RumbleService {
  private nowSeconds = 0;
  private busyUntilSeconds = 0;
  private busyPriority = 0;
  private readonly readyAtSeconds = new Map<Pulse, number>();

  constructor(
    readonly tuning: RumbleTuning,
    private readonly settings: SettingsStore,
    private readonly padInUse: () => Gamepad | undefined,
  ) {
    settings.subscribe((now, before) => {
      if (now.rumbleStrength !== before.rumbleStrength) this.play(tuning.sample, 1);
    });
  }

  advance(realDeltaSeconds: number): void {
    this.nowSeconds += realDeltaSeconds;
  }

  /** `share` is from 0 to 1. */
  play(pulse: Pulse, share: number): void {
    const strength = share * this.settings.getState().rumbleStrength;
    const isOutranked = this.nowSeconds < this.busyUntilSeconds && pulse.priority < this.busyPriority;
    if (strength <= 0 || isOutranked || this.nowSeconds < (this.readyAtSeconds.get(pulse) ?? 0)) return;
    this.readyAtSeconds.set(pulse, this.nowSeconds + pulse.cooldownSeconds);
    this.busyUntilSeconds = this.nowSeconds + pulse.seconds;
    this.busyPriority = pulse.priority;
    this.padInUse()
      ?.vibrationActuator?.playEffect('dual-rumble', {
        duration: pulse.seconds * 1000,
        strongMagnitude: pulse.strong * strength,
        weakMagnitude: pulse.weak * strength,
      })
      // A hidden tab, or a pad without these motors, refuses.
      .catch(() => {});
  }
}
