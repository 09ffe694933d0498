import type { Content } from '../../content/catalog';
import type { Clip, SoundPlayer } from '../sound-player';
import { loadOrReport, soundRequestOf } from './clip-requests';

/** How many sounds are held that were played without being among those kept. */
const MOST_STRAYS = 24;

/** The clips of the sounds that a run needs now. They are made one at a time, the most urgent first. */
export class SoundBank {
  readonly clips = new Map<string, Clip>();
  private kept: ReadonlySet<string> = new Set();
  private queue: string[] = [];
  /** Sounds that were asked for before they were made, with who waits for each. */
  private readonly overdue = new Map<string, (() => void)[]>();
  /** The latest of those that were asked for without being kept. */
  private strays: string[] = [];
  private readonly failed = new Set<string>();
  private work: Promise<void> | undefined;

  constructor(
    private readonly content: Content,
    private readonly player: SoundPlayer,
  ) {}

  get isLoading(): boolean {
    return this.work !== undefined;
  }

  /** Makes these sounds and frees the others. It settles when each has loaded or failed. */
  async keepOnly(ids: ReadonlySet<string>): Promise<void> {
    this.kept = ids;
    for (const [id, clip] of this.clips) {
      if (this.isWanted(id)) continue;
      clip.unload();
      this.clips.delete(id);
    }
    const { sounds, config } = this.content;
    const forMenus = Object.values(config.cues.interface);
    const urgency = (id: string): number => (forMenus.includes(id) ? Number.MAX_VALUE : sounds.get(id).priority);
    this.queue = [...ids].filter((id) => this.isMissing(id)).sort((a, b) => urgency(b) - urgency(a));
    if (this.queue.length > 0) await (this.work ??= this.loadAll());
  }

  /** Makes this sound next, whether or not it is among those kept. It settles when it has loaded or failed. */
  hurry(id: string): Promise<void> {
    return new Promise((resolve) => {
      if (!this.isMissing(id)) return resolve();
      if (!this.isWanted(id)) this.strays = [...this.strays, id].slice(-MOST_STRAYS);
      this.overdue.set(id, [...(this.overdue.get(id) ?? []), resolve]);
      this.work ??= this.loadAll();
    });
  }

  private isWanted(id: string): boolean {
    return this.kept.has(id) || this.strays.includes(id);
  }

  private isMissing(id: string): boolean {
    return !this.clips.has(id) && !this.failed.has(id);
  }

  private findNext(): string | undefined {
    return [...this.overdue.keys(), ...this.queue].find((id) => this.isMissing(id));
  }

  private async loadAll(): Promise<void> {
    for (let id = this.findNext(); id !== undefined; id = this.findNext()) {
      const clip = await loadOrReport(this.player, id, soundRequestOf(this.content, this.content.sounds.get(id)));
      if (!clip) this.failed.add(id);
      else if (this.isWanted(id) || this.overdue.has(id)) this.clips.set(id, clip);
      else clip.unload();
      for (const resolve of this.overdue.get(id) ?? []) resolve();
      this.overdue.delete(id);
    }
    this.work = undefined;
  }
}
