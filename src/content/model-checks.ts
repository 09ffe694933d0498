// What must hold between the fields of one model.
import { PALETTE } from '../core/palette';
import { didYouMean, type FieldPath } from './problem';
import type { Model } from './schemas/model';
import type { Part } from './schemas/model-part';

type Report = (path: FieldPath, message: string) => void;

export function checkModel(model: Model, report: Report): void {
  const earlier: string[] = [];
  model.joints.forEach(({ role, name = role, parent, mirror, parts }, index) => {
    if (parent !== undefined && !earlier.includes(parent)) {
      report(
        ['joints', index, 'parent'],
        `There is no joint "${parent}" before this one.${didYouMean(parent, earlier)}`,
      );
    }
    if (earlier.includes(name)) report(['joints', index, 'name'], `Two joints are called "${name}". Name this one.`);
    if (index === 0 && mirror)
      report(['joints', 0, 'mirror'], 'The first joint carries all the others: it has no twin.');
    earlier.push(name);
    parts.forEach((part, partIndex) =>
      checkPart(model, part, (path, message) => report(['joints', index, 'parts', partIndex, ...path], message)),
    );
  });
  if (model.joints.every(({ parts }) => parts.length === 0)) report(['joints'], 'A model needs at least one part.');
}

function checkPart(model: Model, part: Part, report: Report): void {
  const paints = [...Object.keys(model.paints), ...Object.keys(PALETTE)];
  if (!paints.includes(part.paint)) {
    report(['paint'], `There is no paint "${part.paint}".${didYouMean(part.paint, paints)}`);
  }
  part.looks?.forEach((look, index) => {
    if (look >= model.looks) report(['looks', index], `The model's looks go from 0 to ${model.looks - 1}.`);
  });
  if (part.seats > 0 && !model.riders) report(['seats'], 'The model has no riders to seat.');
  if (part.shape === 'capsule' && isSamePoint(part.from, part.to)) report(['to'], 'Must differ from "from".');
  if (part.shape === 'lathe') checkPoints(part.profile, 'profile', 0, report);
  if (part.shape === 'tube') checkPoints(part.path, 'path', 3, report);
}

function checkPoints(points: readonly (readonly number[])[], field: string, radiusAt: number, report: Report): void {
  points.forEach((point, index) => {
    if (point[radiusAt] < 0) report([field, index, radiusAt], 'A radius cannot be negative.');
    if (index > 0 && isSamePoint(point, points[index - 1]))
      report([field, index], 'Must differ from the point before.');
  });
}

function isSamePoint(a: readonly number[], b: readonly number[]): boolean {
  return a.slice(0, 3).every((value, axis) => value === b[axis]);
}
