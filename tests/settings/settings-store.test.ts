import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HintMemory } from '../../src/settings/hint-memory';
import { browserStore, LocalRecords } from '../../src/settings/local-records';
import { defaultSettings, RANGES, SETTING_NAMES, validSettingsIn } from '../../src/settings/settings';
import { createSettingsStore } from '../../src/settings/settings-store';
import { MemoryStore } from '../support/memory-store';

const KEY = 'circussy-one/settings';
const DEFAULTS = defaultSettings({ prefersReducedMotion: false });

function openTab(store, { defaults = DEFAULTS, overrides = {} } = {}) {
  const problems = new Set();
  const records = new LocalRecords(store, (problem) => problems.add(problem));
  return { settings: createSettingsStore(records, defaults, overrides), hints: new HintMemory(records), problems };
}

function storeHolding(record) {
  const store = new MemoryStore();
  store.write(KEY, typeof record === 'string' ? record : JSON.stringify(record));
  return store;
}

const reload = (store, options) => openTab(store, options).settings.getState();

describe('settings', () => {
  it('apply at once, and are stored in the documented format', () => {
    const store = new MemoryStore();
    const { settings } = openTab(store);
    const seen = [];
    settings.subscribe(({ musicVolume }) => seen.push(musicVolume));
    settings.change({ musicVolume: 0.25 });
    expect([seen, settings.isRemembered()]).toEqual([[0.25], true]);
    expect(store.read(KEY)).toBe('{"version":1,"values":{"musicVolume":0.25}}');
    expect(reload(store)).toEqual({ ...DEFAULTS, musicVolume: 0.25 });
  });

  it('have defaults and ends that their sliders can reach', () => {
    for (const [name, { min, max, step, initial }] of Object.entries(RANGES)) {
      for (const steps of [(initial - min) / step, (max - min) / step])
        expect(steps, name).toBeCloseTo(Math.round(steps));
    }
  });

  it('take calm defaults from prefers-reduced-motion, under what the player chose', () => {
    const store = new MemoryStore();
    openTab(store).settings.change({ flashes: 0.9 });
    const defaults = defaultSettings({ prefersReducedMotion: true });
    expect(reload(store, { defaults })).toMatchObject({ shake: 0, skipCeremonies: true, flashes: 0.9 });
  });

  it('fall back one field at a time', () => {
    const values = {
      masterVolume: 7,
      shake: '1',
      quality: 'ultra',
      dangerColour: 'url(x)',
      keyBindings: 3,
      gameSpeed: 0.7,
    };
    expect(reload(storeHolding({ version: 1, values }))).toEqual({ ...DEFAULTS, gameSpeed: 0.7 });
  });

  it.each(['', 'null', '[]', '{"version":1,"val', '{"version":"x","values":4}'])('start afresh from %j', (text) => {
    const store = storeHolding(text);
    openTab(store).settings.change({ shake: 0.5 });
    expect(reload(store)).toEqual({ ...DEFAULTS, shake: 0.5 });
  });

  it('are whole and valid whatever is stored', () => {
    const property = fc.property(fc.dictionary(fc.constantFrom(...SETTING_NAMES), fc.jsonValue()), (values) => {
      const loaded = reload(storeHolding({ version: 1, values }));
      expect(Object.keys(validSettingsIn(loaded))).toEqual(SETTING_NAMES);
    });
    fc.assert(property, { seed: 11, numRuns: 150 });
  });

  it('leave the record of a newer version alone, and say so', () => {
    const text = '{"version":2,"layout":"unknown"}';
    const store = storeHolding(text);
    const { settings, problems } = openTab(store);
    settings.change({ shake: 0 });
    settings.reset(['flashes']);
    expect(settings.isRemembered()).toBe(false);
    expect([store.read(KEY), problems, settings.getState().shake]).toEqual([text, new Set(['newer']), 0]);
  });

  it('keep a field that this build does not know', () => {
    const store = storeHolding({ version: 1, values: { confetti: true } });
    openTab(store).settings.change({ shake: 0 });
    expect(JSON.parse(store.read(KEY)).values).toEqual({ confetti: true, shake: 0 });
  });

  const refuse = () => {
    throw new DOMException('Refused');
  };
  it.each([
    ['full', { localStorage: { getItem: () => null, setItem: refuse } }],
    ['unavailable', { localStorage: null }],
  ])('work for the visit and warn when the store is %s', (problem, fields) => {
    const window = Object.assign(new EventTarget(), fields);
    const { settings, hints, problems } = openTab(browserStore(window));
    expect(settings.isRemembered()).toBe(problem === 'full');
    settings.change({ shake: 0 });
    expect(settings.isRemembered()).toBe(false);
    settings.change({ flashes: 0 });
    hints.add('jump');
    window.dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
    expect(settings.getState()).toMatchObject({ shake: 0, flashes: 0 });
    expect([problems, hints.has('jump')]).toEqual([new Set(['full']), true]);
  });

  it('keep the changes of two tabs, and their hints', () => {
    const store = new MemoryStore();
    const [first, second] = [openTab(store), openTab(store)];
    first.settings.change({ musicVolume: 0 });
    first.hints.add('move');
    second.settings.change({ invertLookY: true });
    second.hints.add('jump');
    const { settings, hints } = openTab(store);
    expect(settings.getState()).toMatchObject({ musicVolume: 0, invertLookY: true });
    expect(['move', 'jump', 'map'].map((id) => hints.has(id))).toEqual([true, true, false]);
  });

  it('never store an override, which yields to the player', () => {
    const store = storeHolding({ version: 1, values: { quality: 'high' } });
    const { settings } = openTab(store, { overrides: { quality: 'low' } });
    settings.change({ shake: 0 });
    expect([settings.getState().quality, reload(store).quality]).toEqual(['low', 'high']);
    settings.change({ quality: 'medium' });
    expect([settings.getState().quality, reload(store).quality]).toEqual(['medium', 'medium']);
  });

  it('reset only what is named', () => {
    const store = new MemoryStore();
    const { settings } = openTab(store);
    settings.change({ shake: 0, flashes: 0 });
    settings.reset(['shake']);
    expect(settings.getState()).toEqual({ ...DEFAULTS, flashes: 0 });
    expect(JSON.parse(store.read(KEY)).values).toEqual({ flashes: 0 });
  });
});
