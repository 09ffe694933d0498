import type { Page } from '@playwright/test';

export interface DriverTap {
  /** Time on the wall inside WebGL calls, and in the longest of them. */
  totalMs: number;
  longestCallMs: number;
  /** Draw calls are counted by the renderer as ever, but never reach the driver. */
  skipsDraws: boolean;
}

declare global {
  interface Window {
    driverTap: DriverTap;
  }
}

// These are text because tsx adds helpers to the functions that it compiles, and a page does not have them.
const TAP = 'window.driverTap = { totalMs: 0, longestCallMs: 0, skipsDraws: false };';

const TIME_CALLS = `${TAP}
for (const [prototype, pattern] of [[WebGL2RenderingContext.prototype, /./], [HTMLCanvasElement.prototype, /^getContext$/]]) {
  for (const [name, { value: call }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof call !== 'function' || name === 'constructor' || !pattern.test(name)) continue;
    prototype[name] = function (...args) {
      const start = performance.now();
      const result = call.apply(this, args);
      const milliseconds = performance.now() - start;
      driverTap.totalMs += milliseconds;
      driverTap.longestCallMs = Math.max(driverTap.longestCallMs, milliseconds);
      return result;
    };
  }
}`;

const GATE_DRAWS = `${TAP}
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    if (!driverTap.skipsDraws) draw.apply(this, args);
  };
}`;

/** For every page that is opened afterwards, `window.driverTap` sums the time spent in the graphics driver. */
export async function timeDriverCalls(page: Page): Promise<void> {
  await page.addInitScript(TIME_CALLS);
}

/** Lets `window.driverTap.skipsDraws` skip draw calls, which a software driver would run on the script's core. */
export async function gateDrawCalls(page: Page): Promise<void> {
  await page.addInitScript(GATE_DRAWS);
}
