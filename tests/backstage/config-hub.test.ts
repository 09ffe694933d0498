import { expect, test } from 'vitest';
import { readActTimeline } from '../../src/backstage/config/act-timeline';
import { pressureCurves, xpCurves } from '../../src/backstage/config/curves';
import { findSettings } from '../../src/backstage/config/find-settings';
import { listChanges, listPages } from '../../src/backstage/config/pages';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { CONFIGS } from '../../src/content/kinds';
import { formatPath } from '../../src/content/problem';
import { contentWith, shippedFiles } from '../support/content';

const ACT = 'acts/opening-act.json';
const tuningFiles = shippedFiles.filter(({ path }) => /^(config|acts|tiers)\//.test(path));
const { values } = new EditingStore(tuningFiles).state;
const search = (text) =>
  findSettings(values, text).flatMap(({ page, fields }) => fields.map((field) => `${page.id} ${formatPath(field)}`));

test('every tuning file has one page', () => {
  const ids = listPages(values).flatMap(([, pages]) =>
    pages.filter(({ kind }) => kind === 'config').map(({ id }) => id),
  );
  expect(ids.sort()).toEqual(Object.keys(CONFIGS).sort());
});

test('a setting is found by its name, its key, its help or the entry that it is in', () => {
  expect(search('first level xp')).toEqual(['progression firstLevelXp']);
  expect(search('encoreDeadlineSeconds')).toEqual(['run encoreDeadlineSeconds']);
  expect(search('shivers')).toEqual(['crowd separation']);
  expect(search('max health base')).toContain('combat baseStats[0].amount');
  expect(search('xp')).not.toContain('camera maxPitchDegrees');
  expect(search('formations ring marchSeconds')).toContain('crowd formations.ring.marchSeconds');
  expect(search('towers bait radius')).toEqual(['crowd towers.baitRadius']);
  expect(search('surge every')).toContain('opening-act surgeEverySeconds');
  expect(search('opening count')).toContain('opening-act opening.count');
  expect(search('zzz')).toEqual([]);
});

test('changes are listed with what they were', () => {
  const editing = new EditingStore(tuningFiles);
  const before = editing.state.values.get(ACT).schedule[1].cap;
  editing.setField(ACT, ['schedule', 1, 'cap'], before + 1);
  expect(listChanges(editing.state)).toMatchObject([
    { page: { path: ACT }, field: ['schedule', 1, 'cap'], before, after: before + 1 },
  ]);
});

test('a mark on the timeline stops short of its neighbours, and a broken file still has a timeline', () => {
  const act = {
    schedule: [{ atSeconds: 0 }, { atSeconds: 50 }, { atSeconds: 90 }],
    showtimes: 'soon',
    elites: [null],
    headlinerAtSeconds: 1e9,
  };
  const { lanes, spanSeconds } = readActTimeline(new Map([[ACT, act]]), ACT);
  expect(lanes[0].markers[1]).toMatchObject({ seconds: 50, earliest: 1, latest: 89 });
  expect(lanes.map(({ markers }) => markers.length)).toEqual([3, 0, 1, 1]);
  expect(spanSeconds).toBe(3660);
});

test('the curves follow the schedule, a Showtime, Encore and the XP rule', () => {
  const cue = (atSeconds, perSecond) => ({
    atSeconds,
    perSecond,
    cap: 10,
    healthMultiplier: 1,
    damageMultiplier: 1 + perSecond,
    mix: [{ enemy: 'spectator', weight: 1 }],
  });
  const showtimes = [{ atSeconds: 110, formation: 'ring', enemy: 'spectator', count: 1 }];
  const content = contentWith({
    [ACT]: (act) =>
      Object.assign(act, {
        schedule: [cue(0, 0), cue(100, 10)],
        showtimes,
        headlinerAtSeconds: 200,
        damageMultiplier: 2,
      }),
    'config/run.json': (run) =>
      Object.assign(run, {
        showtimePressure: 2,
        showtimeSeconds: 20,
        encoreDeadlineSeconds: 50,
        encoreGraceSeconds: 0,
        encorePressurePerStep: 0.5,
      }),
    'config/progression.json': (tuning) => Object.assign(tuning, { firstLevelXp: 10, xpStep: 5 }),
  });
  const { 'Arrivals a second': arrivals, 'Mean damage of a touch': touches } = pressureCurves(
    content,
    'opening-act',
    300,
  );
  expect(touches[50].y).toBeCloseTo(content.enemies.get('spectator').touchDamage * 2 * 6);
  expect([50, 115, 240, 250].map((second) => arrivals[second].y)).toEqual([5, 20, 10, 15]);
  expect(
    xpCurves(content)
      ['XP in all to reach it'].slice(0, 3)
      .map(({ y }) => y),
  ).toEqual([0, 10, 25]);
});
