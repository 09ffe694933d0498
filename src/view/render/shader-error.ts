/** The graphics driver would not compile or link a program, so whatever it draws would be invisible. */
export class ShaderError extends Error {}

/** For three's `onShaderError`, which otherwise only logs. */
export function throwShaderError(gl: WebGLRenderingContext, program: WebGLProgram, ...shaders: WebGLShader[]): never {
  const name = /#define SHADER_NAME (.*)/.exec(gl.getShaderSource(shaders[0]) ?? '')?.[1];
  const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
  throw new ShaderError(`${name}: ${logs.join(' ').trim()}`);
}
