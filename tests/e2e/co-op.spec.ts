import { readFileSync } from 'node:fs';
import { serveSite } from '../../bin/serve.js';
import { gateDrawCalls } from '../../tools/bench/browser/driver-tap';
import { browserOptions, withholdSounds } from '../../tools/lib/browser';
import { compareHashes, gather, Person, rescueAndLeaveByDoor, untilPlaying } from '../support/troupe-play';
import { findSeriousFaults } from './support/accessibility';
import { expect, Game, test } from './support/game';
import { skipPainting } from './support/painting';
import { findTextFaults } from './support/text-faults';

const QUERY = 'debug&quality=low';
/** A name for loopback that the browser does not take for a secure context. */
const PLAIN_HOST = 'circus.test';

test.use({ launchOptions: browserOptions([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]) });

const errors = [];
test.afterEach(() => expect(errors.splice(0)).toEqual([]));

/** In a profile of their own. */
async function arrive(browser) {
  const page = await (await browser.newContext()).newPage();
  page.on('pageerror', (error) => errors.push(error.stack));
  await gateDrawCalls(page);
  await new Game(page).skipDrawing();
  await Promise.all([withholdSounds(page), skipPainting(page)]);
  const person = new Person({
    evaluate: (expression) => page.evaluate(expression).catch(() => undefined),
    setKey: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](key),
    open: (url) => page.goto(url),
  });
  return Object.assign(person, { page });
}

/** Nobody can be hurt, or whoever stands idle would fall while a slow page loads. */
async function meet(browser, url) {
  const [host, guest] = [await arrive(browser), await arrive(browser)];
  await host.tab.open(`${url}?${QUERY}&seed=1&usual-bills&invulnerable`);
  return [host, guest];
}

test.afterEach(({ browser, context }) =>
  Promise.all(
    browser
      .contexts()
      .filter((each) => each !== context)
      .map((each) => each.close()),
  ),
);

async function expectOneHash(...people) {
  const [first, ...others] = await compareHashes(...people);
  expect(others).toEqual(others.map(() => first));
  // A mended desync would end with one hash too.
  for (const { page } of people)
    expect(await page.evaluate(() => localStorage['circussy-one/troupe'] ?? '')).not.toContain('desyncs');
}

test('two players meet by Invite over plain http, and one who reloads gets their seat back', async ({
  browser,
  baseURL,
}) => {
  const [host, guest] = await meet(browser, baseURL.replace('127.0.0.1', PLAIN_HOST));
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await gather(host, guest, QUERY, async () => {
    const name = '<b>Ann</b> & Co';
    await guest.page.getByLabel('Name').fill(name);
    await guest.press('Enter');
    await host.untilText(name);
    await host.choose('Copy');
    await host.untilText('Copied!');
    expect([...(await findTextFaults(host.page)), ...(await findSeriousFaults(host.page))]).toEqual([]);
  });
  const before = (await host.state()).troupe[1];
  await guest.hold('KeyW');
  await host.until(({ troupe }) => troupe[1].z > before.z + 3);
  await guest.hold();
  await guest.page.reload();
  await untilPlaying(guest, host);
  expect((await guest.state()).troupe).toHaveLength(2);
  await expectOneHash(host, guest);
});

test('two players go by keys from Invite to a rescue and a Stage Door, lose, and retry @long', async ({
  browser,
  baseURL,
}) => {
  const [host, guest] = await meet(browser, baseURL);
  await gather(host, guest, QUERY);
  await rescueAndLeaveByDoor(host, guest);
  await expectOneHash(host, guest);
  for (const person of [host, guest]) await person.choose('Resume');
  await untilPlaying(host, guest);

  // The fallen wait only so long for a partner who is away, so the run ends behind the guest's pause screen.
  await host.hold('KeyW');
  await host.until(({ troupe: [own, other] }) => Math.hypot(own.x - other.x, own.z - other.z) > 6);
  await host.hold();
  await host.cheatUntil(({ troupe }) => troupe[0].isDown, 'damage', 9999);
  await guest.press('Escape');
  for (const person of [host, guest]) await person.until(({ screen }) => screen === 'defeat');
  expect((await guest.state()).hash).toBe((await host.state()).hash);
  await guest.choose('Back to the lobby');
  await guest.untilText('Gather the troupe');
  await host.choose('Retry this Act');
  await untilPlaying(host, guest);
  expect(await guest.state()).toMatchObject({ act: 2 });
  await expectOneHash(host, guest);
});

test('a run outlasts the relay, the host and the night @long', async ({ browser }) => {
  let site = await serveSite();
  const port = Number(new URL(site.url).port);
  try {
    const [host, guest] = await meet(browser, site.url);
    await gather(host, guest, QUERY);

    await site.close();
    await guest.untilText('The relay is out of reach');
    const { tick } = await guest.state();
    site = await serveSite({ port });
    await guest.until((state) => state.tick > tick + 60);
    await untilPlaying(host, guest);

    await guest.page.evaluate(() => {
      for (const end = performance.now() + 10_000; performance.now() < end;);
    });
    await untilPlaying(guest, host);
    await expectOneHash(host, guest);

    for (const person of [host, guest]) {
      await person.choose('Quit');
      await person.untilText('Leave the ring?');
      await person.choose('Quit');
      await person.untilText('in a troupe');
      if (person === guest) break;
      await guest.choose('Resume');
      const left = await guest.state();
      await guest.until((state) => state.tick > left.tick + 420);
      await guest.press('Escape');
      await guest.untilText('the show waits');
    }

    // The host's copy is the older, and comes back first.
    await host.choose('Continue');
    const older = await host.until((state) => state.screen === 'paused' && state.tick);
    await guest.choose('Continue');
    await host.until((state) => state.screen === 'paused' && state.tick > older + 400);
    await guest.until(({ screen }) => screen === 'paused');
    for (const person of [host, guest]) await person.choose('Resume');
    await untilPlaying(host, guest);
    await expectOneHash(host, guest);

    await guest.choose('Quit');
    await guest.untilText('Leave the ring?');
    await guest.choose('Quit');
    await guest.untilText('in a troupe');
    await site.close();
    await guest.choose('Continue');
    await guest.choose('Play on alone');
    await guest.choose('Resume');
    await guest.until(({ troupe, screen }) => screen === 'playing' && troupe[0].isAway && !troupe[1].isAway);
    site = await serveSite({ port });
  } finally {
    await site.close();
  }
});

test('a guest is offered the host’s packs, and keeps their own apart @long', async ({ browser, baseURL }) => {
  const [host, guest] = await meet(browser, baseURL);
  await host.choose('Packs');
  const pack = {
    name: 'pack.json',
    mimeType: 'application/json',
    buffer: readFileSync('tests/fixtures/release-1/packs/just-desserts.pack.json'),
  };
  await host.page.locator('input[type=file]').setInputFiles(pack);
  await host.untilText('Just Desserts');
  await host.page.reload();
  await host.choose('Invite');
  await guest.tab.open(`${await host.readInvitation()}&${QUERY}`);
  await host.untilText('Different game');
  await guest.choose('Use the host’s packs');
  await guest.choose('Ready');
  await host.choose('Start the show');
  await untilPlaying(host, guest);
  await expectOneHash(host, guest);
  await guest.tab.open(`${baseURL}?${QUERY}`);
  await guest.choose('Packs');
  await guest.untilText('Import');
  expect(await guest.readText()).not.toContain('Just Desserts');

  // Continue loads the page again with the host's packs.
  await guest.choose('Back');
  await guest.choose('Continue');
  await guest.until(({ troupe }) => troupe.length === 2);
  expect(guest.page.url()).toContain('packs=host');
});

test('a static site asks no other host, and says what Invite needs @long', async ({ game, page }) => {
  await page.route('**/relay.json', (route) => route.fulfill({ path: 'dist/relay.json' }));
  page.on('websocket', (socket) => errors.push(socket.url()));
  await game.open();
  await page.getByRole('button', { name: 'Invite' }).click();
  await expect(page.getByRole('dialog', { name: 'A troupe needs a relay' })).toContainText('names no relay');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});
