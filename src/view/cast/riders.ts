import { Vector3 } from 'three';
import type { Model } from '../../content/schemas/model';
import { lerp } from '../../core/maths';
import { BONE_FLOATS } from './models/pose';
import { ClipIndex, type PoseTable } from './models/pose-table';
import type { Seat } from './models/seats';
import type { CrowdKind } from './crowd/crowd-kinds';
import { Figure } from './drawing/figure';

const GOLDEN_SHARE = 0.618034;
const WRIGGLES = [ClipIndex.climb, ClipIndex.showOff, ClipIndex.fall];
/** How far a rider leans back on a surface that faces straight up, in radians. */
const RECLINE = 0.7;

/** The living bodies that a giant is made of. They are drawn among their own kind, so they cost no draw call. */
export class Riders {
  private readonly figure = new Figure();
  private readonly bone = new Float32Array(BONE_FLOATS);
  private readonly vector = new Vector3();

  constructor(
    private readonly riders: NonNullable<Model['riders']>,
    private readonly seats: readonly Seat[],
    private readonly kind: CrowdKind,
    private readonly hostTable: PoseTable,
  ) {
    this.figure.fadesInTheWay = true;
  }

  /** `healthShare` below 0 takes away even the last of them. */
  draw(host: Figure, healthShare: number, seconds: number): void {
    const { figure, vector, kind } = this;
    const { lastShare, scale } = this.riders;
    const staying =
      this.seats.length * (healthShare < 0 ? lastShare * (1 + healthShare) : lerp(lastShare, 1, healthShare));
    figure.wash = host.wash;
    for (let index = 0; index < staying; index++) {
      const { bone, place, normal } = this.seats[index];
      this.readBone(host, bone);
      figure.seed = (index * GOLDEN_SHARE) % 1;
      figure.look = index % kind.model.looks;
      figure.scale = scale * (0.85 + 0.3 * ((index * 0.37) % 1)) * Math.min(1, staying - index);
      this.carry(host, place, 1);
      figure.x = host.x + vector.x * host.scale;
      figure.y = host.y + vector.y * host.scale - 0.45 * kind.model.height * figure.scale;
      figure.z = host.z + vector.z * host.scale;
      this.carry(host, normal, 0);
      const level = Math.sqrt(vector.x * vector.x + vector.z * vector.z);
      figure.facingX = level > 0.2 ? vector.x / level : host.facingX;
      figure.facingZ = level > 0.2 ? vector.z / level : host.facingZ;
      figure.pitch = -RECLINE * vector.y * level;
      figure.row = kind.table.rowAfter(WRIGGLES[index % WRIGGLES.length], seconds * 0.7 + figure.seed * 9);
      kind.light.add(figure);
    }
  }

  /** The same blend of rows that the shader makes for the host. */
  private readBone({ row, formerRow, formerShare }: Figure, bone: number): void {
    const { rows, rowFloats } = this.hostTable;
    for (let cell = 0; cell < BONE_FLOATS; cell++) {
      const column = bone * BONE_FLOATS + cell;
      const at = Math.floor(row) * rowFloats + column;
      const present = lerp(rows[at], rows[at + rowFloats], row % 1);
      this.bone[cell] = formerShare > 0 ? lerp(present, rows[formerRow * rowFloats + column], formerShare) : present;
    }
  }

  /** Takes a place (w = 1) or a direction (w = 0) through the bone and the host's facing, into `vector`. */
  private carry({ facingX, facingZ }: Figure, { x, y, z }: Vector3, w: number): void {
    const b = this.bone;
    const left = b[0] * x + b[1] * y + b[2] * z + b[3] * w;
    const ahead = b[8] * x + b[9] * y + b[10] * z + b[11] * w;
    this.vector.x = left * facingZ + ahead * facingX;
    this.vector.y = b[4] * x + b[5] * y + b[6] * z + b[7] * w;
    this.vector.z = ahead * facingZ - left * facingX;
  }
}
