import { BoxGeometry, Color, DataTexture, FloatType, Group, InstancedMesh, Matrix4, RGBAFormat } from 'three';
import type { Content } from '../../content/catalog';
import { PALETTE } from '../../core/palette';
import { CELL_SIZE, cellCentreX, cellCentreZ } from '../../sim/arena/arena';
import type { World } from '../../sim/world';
import type { Frame, ViewLayer } from '../layer';
import type { LoadingClock } from '../loading/loading-clock';
import type { Shading } from '../shading/shading';

/** The ground, as plain blocks. */
export class Stage implements ViewLayer {
  readonly root = new Group();
  readonly backdrop = new Color(PALETTE.haze).convertLinearToSRGB();
  private readonly blocks: InstancedMesh;

  constructor(
    _content: Content,
    private readonly shading: Shading,
  ) {
    const material = shading.createMaterial({ name: 'ground', colour: PALETTE.sawdust, rim: 0 });
    this.blocks = new InstancedMesh(new BoxGeometry(CELL_SIZE, 20, CELL_SIZE).translate(0, -10, 0), material, 4000);
    this.blocks.frustumCulled = false;
    this.root.add(this.blocks);
  }

  async raise({ terrain: { arena } }: World, clock: LoadingClock): Promise<void> {
    const planes = new Float32Array(arena.heights.length * 4);
    const matrix = new Matrix4();
    this.blocks.setMatrixAt(0, matrix.makeScale(arena.cellsPerSide, 1, arena.cellsPerSide));
    this.blocks.count = 1;
    arena.heights.forEach((height, cell) => {
      planes.set([height, arena.slopesX[cell], arena.slopesZ[cell], arena.cellKinds[cell]], cell * 4);
      if (height === 0 || this.blocks.count === 4000) return;
      matrix.makeShear(arena.slopesX[cell], 0, 0, 0, 0, arena.slopesZ[cell]);
      this.blocks.setMatrixAt(
        this.blocks.count++,
        matrix.setPosition(cellCentreX(arena, cell), height, cellCentreZ(arena, cell)),
      );
    });
    this.blocks.instanceMatrix.needsUpdate = true;
    const { uGroundMap, uGroundSpan } = this.shading.uniforms;
    uGroundMap.value?.dispose();
    uGroundMap.value = new DataTexture(planes, arena.cellsPerSide, arena.cellsPerSide, RGBAFormat, FloatType);
    uGroundMap.value.needsUpdate = true;
    uGroundSpan.value = arena.cellsPerSide * CELL_SIZE;
    await clock.breathe();
  }

  reset(): void {}

  update({ playerPosition }: Frame): void {
    this.shading.uniforms.uSpot.value.set(playerPosition.x, playerPosition.y, playerPosition.z, 4.5);
  }
}
