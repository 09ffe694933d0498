// Debian's Firefox and WebKitGTK, each with a new profile, on a display of their own that draws in software.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { vi } from 'vitest';

const PROGRAMS = { display: '/usr/bin/Xvfb', firefox: '/usr/bin/firefox-esr', webkit: '/usr/bin/WebKitWebDriver' };
const WINDOW = { width: 960, height: 540 };
const LONGEST_SCRIPT_MS = 600_000;
/** As WebDriver spells them, in both its protocols. */
const WEBDRIVER_KEYS = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  KeyW: 'w',
  KeyA: 'a',
  KeyS: 's',
  KeyD: 'd',
  KeyE: 'e',
};

export type Key = keyof typeof WEBDRIVER_KEYS;

export interface Browser {
  version: string;
  open(url: string): Promise<unknown>;
  /** An expression, as text: tsx adds helpers to the functions that it compiles, and a page does not have them. */
  evaluate(expression: string);
  /** Through the browser's own input, not as an event made by script. */
  setKey(key: Key, isDown: boolean): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

export async function openDisplay() {
  if (!Object.values(PROGRAMS).every(existsSync))
    throw new Error('This check needs Linux, and `apt-get install firefox-esr webkit2gtk-driver xvfb`.');
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x800x24'];
  const server = spawn(PROGRAMS.display, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
  return { env, close: () => stop(server) };
}

async function launchFirefox(env: NodeJS.ProcessEnv): Promise<Browser> {
  const firefox = await launch({
    browser: 'firefox',
    executablePath: PROGRAMS.firefox,
    headless: false,
    env,
    defaultViewport: WINDOW,
    timeout: LONGEST_SCRIPT_MS,
    protocolTimeout: LONGEST_SCRIPT_MS,
    // Firefox refuses a software driver otherwise.
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  const page = await firefox.newPage();
  return {
    version: await firefox.version(),
    open: (url) => page.goto(url, { timeout: LONGEST_SCRIPT_MS }),
    evaluate: (expression) => page.evaluate(expression),
    setKey: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](WEBDRIVER_KEYS[key]),
    screenshot: () => page.screenshot(),
    close: () => firefox.close(),
  };
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit(env: NodeJS.ProcessEnv): Promise<Browser> {
  const port = await findFreePort();
  const driver = spawn(PROGRAMS.webkit, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await vi.waitFor(() => call('GET', '/status'), { timeout: 60_000 });
    const { sessionId, capabilities } = await call('POST', '/session', {
      capabilities: { alwaysMatch: { timeouts: { script: LONGEST_SCRIPT_MS } } },
    });
    const session = `/session/${sessionId}`;
    await call('POST', `${session}/window/rect`, WINDOW);
    return {
      version: `${capabilities.browserName} ${capabilities.browserVersion}`,
      open: (url) => call('POST', `${session}/url`, { url }),
      evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
      setKey(key, isDown) {
        const action = { type: isDown ? 'keyDown' : 'keyUp', value: WEBDRIVER_KEYS[key] };
        return call('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions: [action] }] });
      },
      screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
      close: () => call('DELETE', session).finally(() => stop(driver)),
    };
  } catch (error) {
    await stop(driver);
    throw error;
  }
}

export const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };
