// What must hold between the fields of one model.
import { PALETTE } from '../../core/palette';
import { didYouMean, type Report } from '../problem';
import type { Model } from '../schemas/model';
import type { Part } from '../schemas/model-part';

/** Counting mirrored and repeated copies. */
const MAX_MODEL_PARTS = 600;
const MAX_MODEL_SEATS = 400;

type Points = readonly (readonly number[])[];

export function checkModel(model: Model, report: Report): void {
  const twinsByName = new Map<string, number>();
  let partCount = 0;
  let seatCount = 0;
  model.joints.forEach((joint, index) => {
    const twins = checkJoint(joint, twinsByName, (path, message) => report(['joints', index, ...path], message));
    twinsByName.set(joint.name ?? joint.role, twins);
    joint.parts.forEach((part, partIndex) => {
      const copies = twins * (part.mirror ? 2 : 1) * (part.repeat?.count ?? 1);
      partCount += copies;
      seatCount += copies * part.seats;
      checkPart(model, part, (path, message) => report(['joints', index, 'parts', partIndex, ...path], message));
    });
  });
  if (partCount === 0) report(['joints'], 'A model needs at least one part.');
  if (partCount > MAX_MODEL_PARTS) {
    report(['joints'], `With mirrors and repeats this is ${partCount} parts. The most is ${MAX_MODEL_PARTS}.`);
  }
  if (seatCount > MAX_MODEL_SEATS) {
    report(['joints'], `With mirrors and repeats this is ${seatCount} seats. The most is ${MAX_MODEL_SEATS}.`);
  }
  if (model.riders && seatCount === 0) report(['riders'], 'No part has "seats" for them.');
  if (model.eye.pupilSize > model.eye.irisSize) {
    report(['eye', 'pupilSize'], `Must not be more than irisSize (${model.eye.irisSize}).`);
  }
}

/** Returns 2 for a joint that makes a pair, and 1 for any other. */
function checkJoint(joint: Model['joints'][number], twinsByName: ReadonlyMap<string, number>, report: Report): number {
  const { role, name = role, parent, mirror, side } = joint;
  const parentTwins = parent === undefined ? 1 : twinsByName.get(parent);
  if (parent !== undefined && parentTwins === undefined) {
    report(['parent'], `There is no joint "${parent}" before this one.${didYouMean(parent, [...twinsByName.keys()])}`);
  }
  if (twinsByName.has(name)) report(['name'], `Two joints are called "${name}". Give this one a "name" of its own.`);
  if (twinsByName.size === 0 && mirror) report(['mirror'], 'The first joint carries all the others: it has no twin.');
  if (side && parentTwins === 1) report(['side'], 'Its parent is not one of a mirrored pair.');
  return mirror || (parentTwins === 2 && !side) ? 2 : 1;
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
  if (part.shape === 'extrusion' && areaOf(part.outline) < 1e-6) {
    report(['outline'], 'It encloses nothing: its points lie in a line, or it crosses itself.');
  }
}

function checkPoints(points: Points, field: string, radiusAt: number, report: Report): void {
  points.forEach((point, index) => {
    if (point[radiusAt] < 0) report([field, index, radiusAt], 'A radius cannot be negative.');
    if (index > 0 && isSamePoint(point, points[index - 1]))
      report([field, index], 'Must differ from the point before.');
  });
}

function isSamePoint(a: readonly number[], b: readonly number[]): boolean {
  return a.slice(0, 3).every((value, axis) => Math.abs(value - b[axis]) < 1e-4);
}

function areaOf(outline: Points): number {
  const crossings = outline.map(([x, y], index) => x * outline.at(index - 1)![1] - y * outline.at(index - 1)![0]);
  return Math.abs(crossings.reduce((sum, crossing) => sum + crossing)) / 2;
}
