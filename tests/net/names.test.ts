import { expect, test } from 'vitest';
import { fitName, listNames } from '../../src/app/room/room-view';
import { SHIPPED } from '../support/content';

test('a name that shows nothing gives way to the Performer’s', () => {
  const profiles = ['\u200b\u2060', ' A\u202ena\n'].map((name) => ({ name, performer: 'juggler' }));
  expect(listNames(SHIPPED, profiles)).toEqual([SHIPPED.performers.get('juggler').name, 'Ana']);
});

test('a name is cut to the relay’s limit between characters', () => {
  expect(fitName(`a${'🤹'.repeat(20)}`)).toBe(`a${'🤹'.repeat(9)}`);
});

test('players who would have one name are told apart', () => {
  const profiles = ['', '', 'Juggler 3', ''].map((name) => ({ name, performer: 'juggler' }));
  expect(listNames(SHIPPED, profiles)).toEqual(['Juggler', 'Juggler 2', 'Juggler 3', 'Juggler 4']);
});
