import type { Vector3 } from 'three';

const REMEMBERED = 64;

/** Where bursts have lately played, so that one on top of another can merge into it. */
export class RecentBursts {
  private readonly keys: unknown[] = Array.from({ length: REMEMBERED });
  /** Place and time. */
  private readonly rows = new Float32Array(REMEMBERED * 4);
  private next = 0;

  constructor(private readonly mergeSeconds: number) {}

  /** False if one with this key is that near and still fresh. Otherwise it remembers this one. */
  claim(key: unknown, { x, y, z }: Vector3, radius: number, nowSeconds: number): boolean {
    const { keys, rows } = this;
    for (let i = 0; i < REMEMBERED; i++) {
      if (keys[i] !== key || nowSeconds - rows[4 * i + 3] >= this.mergeSeconds) continue;
      if ((rows[4 * i] - x) ** 2 + (rows[4 * i + 1] - y) ** 2 + (rows[4 * i + 2] - z) ** 2 < radius * radius)
        return false;
    }
    const at = 4 * this.next;
    keys[this.next] = key;
    rows[at] = x;
    rows[at + 1] = y;
    rows[at + 2] = z;
    rows[at + 3] = nowSeconds;
    this.next = (this.next + 1) % REMEMBERED;
    return true;
  }

  reset(): void {
    this.keys.fill(undefined);
  }
}
