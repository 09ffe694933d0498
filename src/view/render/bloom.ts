import { ShaderMaterial, type Texture, Vector2, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';

const VERTEX = /* glsl */ `
varying vec2 vUv;
void main() {
  vUv = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const HEADER = /* glsl */ `
varying vec2 vUv;
uniform sampler2D uSource, uBase;
uniform vec2 uTexel;
uniform float uAmount;
vec3 tap(float x, float y) {
  return texture2D(uSource, vUv + uTexel * vec2(x, y)).rgb;
}
vec3 blurred() {
  return (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) * 0.25;
}`;

/** Keeps what is nearly as bright as the screen can show, with its hue deepened, so a halo is coloured. */
const PICK = /* glsl */ `
vec3 bright(vec3 colour) {
  return colour * colour * smoothstep(0.93, 0.99, max(colour.r, max(colour.g, colour.b)));
}
void main() {
  vec3 sum = bright(tap(-1.0, -1.0)) + bright(tap(1.0, -1.0)) + bright(tap(-1.0, 1.0)) + bright(tap(1.0, 1.0));
  gl_FragColor = vec4(sum * 0.25, 1.0);
}`;

const SHRINK = 'void main() { gl_FragColor = vec4(mix(blurred(), tap(0.0, 0.0), 0.3), 1.0); }';
const SPREAD = 'void main() { gl_FragColor = vec4(mix(texture2D(uBase, vUv).rgb, blurred(), 0.62), 1.0); }';

/** Glow fills only the room that a pixel has left, so fire gains a halo and keeps its colour. */
const COMBINE = /* glsl */ `
void main() {
  vec3 base = texture2D(uBase, vUv).rgb;
  float room = 1.0 - 0.75 * max(base.r, max(base.g, base.b));
  gl_FragColor = vec4(base + blurred() * uAmount * room, 1.0);
}`;

const STRENGTH = 0.85;

/** A halo round the brightest things, from a chain of ever smaller copies of the picture. */
export class Bloom {
  private readonly uniforms = {
    uSource: { value: null as Texture | null },
    uBase: { value: null as Texture | null },
    uTexel: { value: new Vector2() },
    uAmount: { value: STRENGTH },
  };
  private readonly pick = this.createPass('bloom-pick', PICK);
  private readonly shrink = this.createPass('bloom-shrink', SHRINK);
  private readonly spread = this.createPass('bloom-spread', SPREAD);
  private readonly combine = this.createPass('bloom-combine', COMBINE);
  private readonly quad = new FullScreenQuad();
  private shrunk: WebGLRenderTarget[] = [];
  private spreadOut: WebGLRenderTarget[] = [];

  resize(width: number, height: number, levels: number): void {
    for (const target of [...this.shrunk, ...this.spreadOut]) target.dispose();
    const createLevel = (_: unknown, level: number): WebGLRenderTarget =>
      new WebGLRenderTarget(Math.max(1, width >> (level + 1)), Math.max(1, height >> (level + 1)), {
        depthBuffer: false,
      });
    this.shrunk = Array.from({ length: levels }, createLevel);
    this.spreadOut = Array.from({ length: levels - 1 }, createLevel);
  }

  /** Runs each pass over one pixel, so that turning bloom on adds no program. */
  warmUp(renderer: WebGLRenderer): void {
    const [from, to] = [new WebGLRenderTarget(1, 1), new WebGLRenderTarget(1, 1)];
    this.uniforms.uBase.value = null;
    for (const pass of [this.pick, this.shrink, this.spread, this.combine]) this.run(renderer, pass, from, to);
    renderer.setRenderTarget(null);
    from.dispose();
    to.dispose();
  }

  /** Draws the picture, with its glow, to the canvas. */
  present(renderer: WebGLRenderer, picture: WebGLRenderTarget): void {
    const { shrunk, spreadOut, uniforms } = this;
    // Every pass covers its whole target.
    renderer.autoClear = false;
    let source = picture;
    for (const target of shrunk) {
      this.run(renderer, source === picture ? this.pick : this.shrink, source, target);
      source = target;
    }
    for (let level = spreadOut.length - 1; level >= 0; level--) {
      uniforms.uBase.value = shrunk[level].texture;
      this.run(renderer, this.spread, source, spreadOut[level]);
      source = spreadOut[level];
    }
    uniforms.uBase.value = picture.texture;
    this.run(renderer, this.combine, source, null);
    renderer.autoClear = true;
  }

  private run(
    renderer: WebGLRenderer,
    pass: ShaderMaterial,
    from: WebGLRenderTarget,
    to: WebGLRenderTarget | null,
  ): void {
    this.uniforms.uSource.value = from.texture;
    this.uniforms.uTexel.value.set(1 / from.width, 1 / from.height);
    this.quad.material = pass;
    renderer.setRenderTarget(to);
    this.quad.render(renderer);
  }

  private createPass(name: string, main: string): ShaderMaterial {
    const { uniforms } = this;
    return new ShaderMaterial({
      name,
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: HEADER + main,
      depthTest: false,
    });
  }
}
