import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { shippedFiles } from '../support/content';

const FILE = 'models/snowman.json';
const EXAMPLE = /```jsonc\n([^`]+)```/.exec(readFileSync(new URL('../../docs/models.md', import.meta.url), 'utf8'))[1];
const motions = shippedFiles.filter(({ path }) => path.startsWith('motions/') || path === 'enemies/spectator.json');

function problemsOf(edit) {
  const model = parse(EXAMPLE);
  edit(model);
  return loadContent([...motions, { path: FILE, text: JSON.stringify(model) }]).problems.filter(
    ({ file }) => file === FILE,
  );
}

const joint = (index, fields) => (model) => Object.assign(model.joints[index], fields);
const part = (fields) => joint(1, { parts: [{ paint: 'snow', ...fields }] });
const ball = (fields) => part({ shape: 'sphere', radius: 1, ...fields });
const PART = 'joints[1].parts[0]';
const crowded = { shape: 'sphere', radius: 1, paint: 'snow', mirror: true, repeat: { count: 48 } };
const riders = { enemy: 'spectator', scale: 1, lastShare: 0 };

test("the manual's example is a valid model", () => expect(problemsOf(() => {})).toEqual([]));

test.each([
  ['a misspelt parent', joint(2, { parent: 'bdoy' }), 'joints[2].parent', /no joint "bdoy".*Did you mean "body"/],
  ['a parent that comes later', joint(1, { parent: 'arm' }), 'joints[1].parent', /before this one/],
  ['a joint that is its own parent', joint(1, { parent: 'body' }), 'joints[1].parent', /before this one/],
  ['a misspelt role', joint(3, { role: 'amr' }), 'joints[3].role', /"arm"/],
  ['two joints of one name', joint(3, { name: 'body' }), 'joints[3].name', /Two joints/],
  ['a mirrored first joint', joint(0, { mirror: true }), 'joints[0].mirror', /no twin/],
  ['a side of what has none', joint(2, { side: 'left' }), 'joints[2].side', /not one of a mirrored pair/],
  ['a misspelt paint', ball({ paint: 'snwo' }), `${PART}.paint`, /Did you mean "snow"/],
  ['a paint that every object has', ball({ paint: 'constructor' }), `${PART}.paint`, /no paint/],
  ['a misspelt shape', ball({ shape: 'spere' }), `${PART}.shape`, /"sphere"/],
  ['a look too many', ball({ looks: [2] }), `${PART}.looks[0]`, /from 0 to 1/],
  ['seats with no riders', ball({ seats: 3 }), `${PART}.seats`, /no riders/],
  ['riders with no seats', (model) => (model.riders = riders), 'riders', /No part has "seats"/],
  [
    'a capsule of no length',
    part({ shape: 'capsule', from: [0, 1, 0], to: [0, 1, 0], radius: 1 }),
    `${PART}.to`,
    /differ/,
  ],
  [
    'a negative radius',
    part({
      shape: 'lathe',
      profile: [
        [-1, 0],
        [1, 1],
      ],
    }),
    `${PART}.profile[0][0]`,
    /negative/,
  ],
  [
    'a flat outline',
    part({
      shape: 'extrusion',
      outline: [
        [0, 0],
        [0, 1],
        [0, 2],
      ],
      depth: 1,
    }),
    `${PART}.outline`,
    /nothing/,
  ],
  ['a pupil wider than its iris', (model) => (model.eye.pupilSize = 0.8), 'eye.pupilSize', /irisSize/],
  ['no parts', (model) => (model.joints = [{ role: 'root' }]), 'joints', /at least one part/],
  ['too many parts', joint(3, { parts: Array(4).fill(crowded) }), 'joints', /The most is 600/],
  [
    'too many seats',
    (model) => ball({ seats: 9, ...crowded })(Object.assign(model, { riders })),
    'joints',
    /most is 400/,
  ],
  ['a motion that is not there', (model) => (model.motion = 'wadle'), 'motion', /Did you mean "waddle"/],
  ['a misspelt clip', (model) => (model.clips = { wlak: { tracks: [] } }), 'clips.wlak', /"walk"/],
])('%s is reported once, with its place and cause', (_name, edit, path, message) => {
  expect(problemsOf(edit)).toMatchObject([{ severity: 'error', path, message: expect.stringMatching(message) }]);
});
