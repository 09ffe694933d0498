import { Vector3 } from 'three';
import type { Model } from '../../content/schemas/model';
import { lerp } from '../../core/maths';
import type { CrowdKind } from './crowd/crowd-kinds';
import { wriggleRow } from './crowd/wriggles';
import { ModelInstance } from './drawing/model-batch';
import type { PoseTable } from './models/pose-table';
import type { Seat } from './models/seats';
import { BONE_FLOATS } from './models/skeleton-pose';

const GOLDEN_SHARE = 0.618034;
/** How far a rider leans back on a surface that faces straight up, in radians. */
const RECLINE = 0.7;

const fractionOf = (value: number): number => value - Math.floor(value);

/** The living bodies that a giant is made of. They are drawn among their own kind, so they cost no draw call. */
export class Riders {
  private readonly instance = new ModelInstance();
  private readonly pose: Float32Array;
  private readonly vector = new Vector3();

  constructor(
    private readonly riders: NonNullable<Model['riders']>,
    private readonly seats: readonly Seat[],
    private readonly kind: CrowdKind,
    private readonly hostTable: PoseTable,
  ) {
    this.instance.fadesInTheWay = true;
    this.pose = new Float32Array(hostTable.rowFloats);
  }

  /** `healthShare` below 0 takes away even the last of them. */
  draw(host: ModelInstance, healthShare: number, seconds: number): void {
    const { instance, vector, kind } = this;
    const { lastShare, scale } = this.riders;
    const staying =
      this.seats.length * (healthShare < 0 ? lastShare * (1 + healthShare) : lerp(lastShare, 1, healthShare));
    instance.wash = host.wash;
    this.readPose(host);
    for (let index = 0; index < staying; index++) {
      const { bone, place, normal } = this.seats[index];
      instance.seed = fractionOf(index * GOLDEN_SHARE);
      instance.look = index % kind.model.looks;
      instance.scale = scale * (0.85 + 0.3 * fractionOf(index * 0.37)) * Math.min(1, staying - index);
      this.transform(host, bone, place, 1);
      instance.x = host.x + vector.x * host.scale;
      instance.y = host.y + vector.y * host.scale - 0.45 * kind.model.height * instance.scale;
      instance.z = host.z + vector.z * host.scale;
      this.transform(host, bone, normal, 0);
      const level = Math.sqrt(vector.x * vector.x + vector.z * vector.z);
      instance.facingX = level > 0.2 ? vector.x / level : host.facingX;
      instance.facingZ = level > 0.2 ? vector.z / level : host.facingZ;
      instance.pitch = -RECLINE * vector.y * level;
      instance.row = wriggleRow(kind.table, index, instance.seed, seconds);
      kind.light.add(instance);
    }
  }

  /** The same blend of rows that the shader makes for the host. */
  private readPose({ row, formerRow, formerShare }: ModelInstance): void {
    const { rows, rowFloats } = this.hostTable;
    for (let column = 0; column < rowFloats; column++) {
      const at = Math.floor(row) * rowFloats + column;
      const present = lerp(rows[at], rows[at + rowFloats], fractionOf(row));
      this.pose[column] = formerShare > 0 ? lerp(present, rows[formerRow * rowFloats + column], formerShare) : present;
    }
  }

  /** Takes a place (w = 1) or a direction (w = 0) through the bone and the host's facing, into `vector`. */
  private transform({ facingX, facingZ }: ModelInstance, bone: number, { x, y, z }: Vector3, w: number): void {
    const b = this.pose;
    const at = bone * BONE_FLOATS;
    const left = b[at] * x + b[at + 1] * y + b[at + 2] * z + b[at + 3] * w;
    const ahead = b[at + 8] * x + b[at + 9] * y + b[at + 10] * z + b[at + 11] * w;
    this.vector.x = left * facingZ + ahead * facingX;
    this.vector.y = b[at + 4] * x + b[at + 5] * y + b[at + 6] * z + b[at + 7] * w;
    this.vector.z = ahead * facingZ - left * facingX;
  }
}
