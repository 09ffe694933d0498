import { expect, it } from 'vitest';
import { fatalReasonOf } from '../../src/app/fatal-error';
import { describeAsSearch, readLaunchOptions } from '../../src/app/launch-options';
import { reviveContent } from '../../src/app/loading/revive-content';
import { content } from './rig';

function messagesFor(search: string) {
  try {
    readLaunchOptions(search, content);
    return [];
  } catch (error) {
    const reason = fatalReasonOf(error);
    if (reason.kind !== 'address') throw error;
    return reason.messages;
  }
}

it('reads every parameter', () => {
  const search = '?performer=acrobat&seed=7&tier=1&pool=starting&bot=idle&quality=low&manual&debug&invulnerable';
  expect(readLaunchOptions(search, content)).toEqual({
    performer: 'acrobat',
    seed: '7',
    tier: 1,
    pool: 'starting',
    bot: 'idle',
    quality: 'low',
    isBenchmark: false,
    isManual: true,
    isDebug: true,
    isInvulnerable: true,
  });
  expect(readLaunchOptions('', content)).toMatchObject({
    performer: undefined,
    pool: undefined,
    tier: 1,
    isDebug: false,
  });
});

it.each(['007', '1e3', ' two words ', '<b>&=#%+', '🎪', '__proto__'])('keeps the seed %j as text', (seed) => {
  expect(readLaunchOptions(`?${new URLSearchParams({ seed }).toString()}`, content).seed).toBe(seed);
});

it('reports every mistake at once, with what was probably meant', () => {
  expect(messagesFor('?performer=jugler&bot=exprt&qualty=low&tier=0&debug=no&seed=1&seed=2')).toEqual([
    'There is no parameter "qualty". Did you mean "quality"?',
    '"seed" is given different values. Keep one.',
    expect.stringMatching(/^There is no performer "jugler". Did you mean "juggler"\?/),
    expect.stringMatching(/^There is no tier "0"\..* The choices are: 1/),
    expect.stringMatching(/^There is no bot "exprt". Did you mean "expert"\?/),
    '"debug" takes no value. Leave it out to turn it off.',
  ]);
});

it("ignores other people's parameters, and does not echo a novel", () => {
  expect(messagesFor('?utm_source=x&fbclid=y&ref=z&v=2&t=1')).toEqual([]);
  expect(messagesFor(`?performer=${'x'.repeat(100_000)}`)[0].length).toBeLessThan(300);
});

it('content from a worker is as good as the original', () => {
  const revived = reviveContent(structuredClone(content));
  expect(revived).toStrictEqual(content);
  expect(revived.bestiary.get('spectator')).toBe(revived.enemies.get('spectator'));
  expect(Object.isFrozen(revived.weapons.list[0].delivery) && Object.isFrozen(revived.config.run.acts)).toBe(true);
});

it('refuses a Headliner for Sold Out, which would not bring them on, and makes no link with one', () => {
  const { id } = content.headliners.list[0];
  expect(messagesFor(`?mode=sold-out&headliner=${id}`)).toEqual([expect.stringContaining('in turn')]);
  const { bills } = readLaunchOptions(`?headliner=${id}&venue=ice-palace`, content);
  const setup = { performer: 'juggler', seed: '1', tier: 1, pool: 'full', mode: 'sold-out', bills };
  expect(readLaunchOptions(describeAsSearch(setup, content), content).bills[0]).toEqual({ venue: 'ice-palace' });
});
