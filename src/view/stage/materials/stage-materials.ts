import type { ShaderMaterial } from 'three';
import type { Shading } from '../../shading/shading';
import type { SceneryMesh } from '../scenery-plan';
import { createAudienceMaterial } from './audience';
import { createBulbMaterial } from './bulbs';
import { createSkyMaterial } from './sky';
import type { StageUniforms } from './stage-uniforms';
import {
  createClothMaterial,
  createDressingMaterial,
  createFloorMaterial,
  createPatchMaterial,
  createPlatformMaterial,
  createRopeMaterial,
  createShallowsMaterial,
} from './surfaces';

export type StageMaterials = Record<SceneryMesh['look'], ShaderMaterial>;

/** Made once and kept from Act to Act, and so are their programs. They are drawn in this order, nearest first. */
export function createStageMaterials(shading: Shading, stage: StageUniforms): StageMaterials {
  return {
    platforms: createPlatformMaterial(shading, stage),
    dressing: createDressingMaterial(shading, stage),
    floor: createFloorMaterial(shading, stage),
    patches: createPatchMaterial(shading, stage),
    audience: createAudienceMaterial(shading, stage),
    cloth: createClothMaterial(shading, stage),
    sky: createSkyMaterial(shading, stage),
    shallows: createShallowsMaterial(shading, stage),
    ropes: createRopeMaterial(shading, stage),
    bulbs: createBulbMaterial(shading, stage),
  };
}
