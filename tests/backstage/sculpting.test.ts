import { parse } from 'jsonc-parser';
import { PerspectiveCamera, Quaternion, Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Gizmo } from '../../src/backstage/sculpting/gizmo';
import {
  colourOf,
  listParts,
  NEW_PARTS,
  withNewPart,
  withOnlyLook,
  withPartColour,
  withPlacing,
} from '../../src/backstage/sculpting/model-edits';
import { listCopies } from '../../src/backstage/sculpting/model-scene';
import { middleOf, moved, stretched, turned } from '../../src/backstage/sculpting/transforms';
import { checkModel } from '../../src/content/checks/models';
import { modelSchema } from '../../src/content/schemas/model';
import { shippedText } from '../support/content';

const file = parse(shippedText('models/spectator.json'));
const model = modelSchema.parse(file);
const EYE = { joint: 2, part: 0 };
const COPIES = listParts(model).flatMap((place) =>
  listCopies(model, place).map((held, copy) => ({ place, held, copy })),
);
const after = ({ place, copy }, placing) =>
  listCopies(modelSchema.parse(withPlacing(file, model, place, placing)), place)[copy];
const expectNear = (a, b) => expect(a.distanceTo(b)).toBeLessThan(0.004);

describe('whichever copy of a part is held, mirrored or not,', () => {
  test('it moves the way that it is dragged', () => {
    const by = new Vector3(0.1, -0.2, 0.3);
    for (const each of COPIES) expectNear(middleOf(after(each, moved(each.held, by))), middleOf(each.held).add(by));
  });

  test('it turns about its own middle, the way that it is turned', () => {
    const axis = new Vector3(1, 2, -2).normalize();
    const pointOf = ({ placement }) => new Vector3(0.1, 0.2, 0.3).applyMatrix4(placement);
    for (const each of COPIES) {
      const middle = middleOf(each.held);
      const wanted = pointOf(each.held)
        .sub(middle)
        .applyQuaternion(new Quaternion().setFromAxisAngle(axis, 0.8))
        .add(middle);
      expectNear(pointOf(after(each, turned(each.held, axis, 0.8))), wanted);
    }
  });

  test('it grows about its own middle, and no further than the schema allows', () => {
    for (const each of COPIES) {
      const grown = after(each, stretched(each.held, 1, 2));
      expectNear(middleOf(grown), middleOf(each.held));
      expect(grown.part.scale).toEqual(each.held.part.scale.with(1, 2 * each.held.part.scale[1]));
      expect(after(each, stretched(each.held, undefined, 1000)).part.scale).toEqual([20, 20, 20]);
    }
  });
});

test('a part stays under the pointer, and the keys go by the picture, from the front or from behind', () => {
  const eye = COPIES.find(({ place }) => place.joint === EYE.joint);
  for (const side of [1, -1]) {
    const camera = new PerspectiveCamera(30, 1.5);
    camera.position.set(1, 1, 4 * side);
    camera.lookAt(0, 0.5, 0);
    camera.updateMatrixWorld();
    const gizmoOf = (held) => new Gizmo(held, camera, { width: 600, height: 400 });
    const gizmo = gizmoOf(eye.held);
    const to = gizmo.centre.clone().add(new Vector2(50, -30));
    expect(gizmoOf(after(eye, gizmo.gestureOf('move')(gizmo.centre, to))).centre.distanceTo(to)).toBeLessThan(1);
    expect(gizmo.nudge('move', 0, 10, 1).at).toEqual([0.1 * side, 0.6, 0.25]);
    expect(gizmo.nudge('turn', 0, 1, 1).turn).toEqual([0, 0, -5 * side]);
    const { points, gesture } = gizmo.listHandles('move')[1];
    const { at } = gesture(points[1], points[1].clone().add(new Vector2(0, -40)));
    expect([at[0], at[1] > 0.7, at[2]]).toEqual([0, true, 0.25]);
  }
});

test('an eye takes its pivot along, and fields that are not changed stay as they were written', () => {
  const [held] = listCopies(model, EYE);
  const { at, parts } = withPlacing(file, model, EYE, moved(held, new Vector3(0, 0.1, 0))).joints[EYE.joint];
  expect([at, parts]).toEqual([[0, 0.7, 0.25], [{ ...file.joints[EYE.joint].parts[0], at: [0, 0.7, 0.25] }]]);
});

test.each(Object.keys(NEW_PARTS))('a new %s is valid, and is not painted as an eye', (name) => {
  const added = withNewPart(file, model, name, { ...EYE, ...listCopies(model, EYE)[0] });
  const faults = [];
  checkModel(modelSchema.parse(added.file), (_, message) => faults.push(message));
  expect([faults, model.joints[added.place.joint].role]).toEqual([[], 'body']);
});

test('a part takes the very colour that was chosen, and the others of its paint keep theirs', () => {
  const painted = modelSchema.parse(withPartColour(file, model, { joint: 1, part: 0 }, '#12ab34'));
  expect(colourOf(painted, painted.joints[1].parts[0].paint)).toBe('#12ab34');
  expect(painted.paints.skin).toEqual(model.paints.skin);
  expect(painted.joints[4].parts[1].paint).toBe('skin');
});

test('a copy of one variant has its hat, and no other', () => {
  const single = modelSchema.parse(withOnlyLook(file, model, 3));
  expect([single.looks, single.joints.at(-1).parts.map(({ paint, looks }) => looks ?? paint)]).toEqual([
    1,
    ['fez', 'straw'],
  ]);
});
