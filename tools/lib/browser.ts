import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type Browser, chromium, type LaunchOptions, type Page } from '@playwright/test';
import { UserError } from './command-line';
import { runPackageBin } from './package-bin';

const SETTINGS = ['CIRCUSSY_BROWSER', 'CHROME_BIN', 'CHROME_PATH'];
const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
/** Drawing in software gives the same picture on every machine, and needs no graphics card. */
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** Software GPU compositing is several times slower for the interface than Chromium's CPU painter. */
const PLAIN_PAINTING = ['--disable-gpu-rasterization', '--disable-gpu-compositing', '--disable-accelerated-2d-canvas'];
/** The system's own driver, even a software one. */
const MESA_WEBGL = ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'];
const STDERR = 2;

function findOnPath(name: string, environment: NodeJS.ProcessEnv): string | undefined {
  const folders = (environment.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The one named in a setting, else one on PATH, else Playwright's if it is there. */
export function findBrowser(environment = process.env): string | undefined {
  for (const setting of SETTINGS) {
    const named = environment[setting];
    if (!named) continue;
    const found = existsSync(named) ? resolve(named) : findOnPath(named, environment);
    if (!found) throw new UserError(`${setting} names "${named}", but there is no such program.`);
    return found;
  }
  const candidates = [...PROGRAM_NAMES.map((name) => findOnPath(name, environment)), chromium.executablePath()];
  return candidates.find((path) => path !== undefined && existsSync(path));
}

/** Ubuntu is not Debian here: its package of that name is only a pointer to a snap. */
function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

function installBrowser(): void {
  if (isRootOnDebian()) {
    console.error("Installing Debian's Chromium...");
    spawnSync('apt-get update -qq; apt-get install -y -qq --no-install-recommends chromium', {
      shell: true,
      stdio: ['ignore', STDERR, STDERR],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } else {
    console.error("Installing Playwright's Chromium...");
    runPackageBin('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium'], STDERR);
  }
}

function findOrInstallBrowser(): string {
  if (!findBrowser()) installBrowser();
  const path = findBrowser();
  if (!path) throw new UserError(`no browser could be installed. Name a Chrome or Chromium in ${SETTINGS[0]}.`);
  return path;
}

export function browserOptions(extraFlags: readonly string[] = []): LaunchOptions {
  return {
    executablePath: findOrInstallBrowser(),
    args: [...SOFTWARE_WEBGL, ...PLAIN_PAINTING, '--disable-quic', ...extraFlags],
  };
}

/** Blocks the synthesiser's worker, which saves seconds of CPU. Sounds never load. */
export async function withholdSounds(page: Page): Promise<void> {
  await page.context().route('**/synth-worker*', (route) => route.fulfill({ contentType: 'text/javascript' }));
}

export function launchBrowser(extraFlags: readonly string[] = []): Promise<Browser> {
  return chromium.launch(browserOptions(extraFlags));
}

/** Mesa's software driver needs far less CPU for a crowd than Chromium's own, but it is on Linux only. */
export async function launchBrowserOnMesa(): Promise<Browser> {
  const env = { ...process.env, EGL_PLATFORM: 'surfaceless' };
  const browser = await chromium.launch({ ...browserOptions(MESA_WEBGL), env });
  const page = await browser.newPage();
  const driver = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl ? String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')!.UNMASKED_RENDERER_WEBGL)) : '';
  });
  await page.close();
  if (/mesa|llvmpipe/i.test(driver)) return browser;
  await browser.close();
  throw new UserError('the browser cannot draw with Mesa. On Debian, install libegl1, libgles2 and libgl1-mesa-dri.');
}
