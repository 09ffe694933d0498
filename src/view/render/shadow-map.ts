import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  type Object3D,
  OrthographicCamera,
  RedFormat,
  type Scene,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { SharedUniforms } from '../shading/uniforms';

const CASTER_LAYER = 1;
/** Half the side of the square that has shadows, in u. */
const REACH = 34;
const DEPTH = 60;

/** Puts every mesh that has `castShadow` set where the shadow pass sees it. */
export function registerShadowCasters(root: Object3D): void {
  root.traverse((object) => {
    if (object.castShadow) object.layers.enable(CASTER_LAYER);
  });
}

function createTarget(size: number): WebGLRenderTarget {
  const depthTexture = new DepthTexture(size, size);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
  return new WebGLRenderTarget(size, size, { depthTexture, format: RedFormat });
}

/** The key light's shadows round the Performer. Casters are drawn with their own materials, so poses match. */
export class ShadowMap {
  private target: WebGLRenderTarget | null = null;
  private readonly camera = new OrthographicCamera(-REACH, REACH, REACH, -REACH, -DEPTH, DEPTH);
  private readonly toTexture = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
  private readonly centre = new Vector3();

  constructor(private readonly uniforms: SharedUniforms) {
    this.camera.layers.set(CASTER_LAYER);
  }

  /** 0 turns it off. */
  resize(size: number): void {
    if (size === (this.target?.width ?? 0)) return;
    this.target?.dispose();
    this.target = size > 0 ? createTarget(size) : null;
    this.uniforms.uHasShadowMap.value = size > 0;
    this.uniforms.uShadowMap.value = null;
  }

  render(renderer: WebGLRenderer, scene: Scene): void {
    const { target, camera, uniforms } = this;
    if (!target) return;
    this.aim(target.width);
    uniforms.uShadowMatrix.value
      .copy(this.toTexture)
      .multiply(camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse);
    // A texture may not be bound while it is drawn into.
    uniforms.uShadowMap.value = null;
    uniforms.uIsShadowPass.value = true;
    renderer.setRenderTarget(target);
    // Only depth is kept, so the order is of no account.
    renderer.sortObjects = false;
    renderer.render(scene, camera);
    renderer.sortObjects = true;
    uniforms.uIsShadowPass.value = false;
    uniforms.uShadowMap.value = target.depthTexture;
  }

  /** Moves in whole texels, or every edge would crawl as the Performer runs. */
  private aim(size: number): void {
    const { camera, centre, uniforms } = this;
    const texel = (2 * REACH) / size;
    camera.position.copy(uniforms.uKeyDirection.value);
    camera.lookAt(0, 0, 0);
    camera.position.set(0, 0, 0);
    const spot = uniforms.uSpot.value;
    camera
      .worldToLocal(centre.set(spot.x, spot.y, spot.z))
      .divideScalar(texel)
      .round()
      .multiplyScalar(texel);
    camera.position.copy(camera.localToWorld(centre));
    camera.updateMatrixWorld();
  }
}
