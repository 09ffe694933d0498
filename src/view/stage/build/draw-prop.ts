// Turns a prop's list of parts into shapes.
import { BoxGeometry, Shape, ShapeGeometry, Vector2, Vector3 } from 'three';
import { MOOD_PAINTS, USUAL_PAINTS } from '../../../content/prop-paints';
import type { PropDesign, PropPart } from '../../../content/schemas/prop';
import { nextWhole } from '../../../core/random';
import { matrixOf, MIRROR } from '../../part-placement';
import { Swatch } from '../paint/swatch';
import type { BuildContext } from './build-context';
import type { FaceStyle, MeshWriter, Place } from './mesh-writer';
import { ball, faceted, hoop, inTurn, limb, ovalOutline, panel, polygon, starOutline, turned } from './shapes';

type SolidPart = Exclude<PropPart, { shape: 'bulb' | 'rope' }>;

/** Every length of a list of colours divides it, so each colour is as likely to come first. */
const VARIANTS = 840;
const ORIGIN: Place = [0, 0, 0];

const placeOf = ([x, y, z]: readonly number[]): Place => [x, y, z];

function drawSolid(writer: MeshWriter, part: SolidPart, styles: readonly FaceStyle[]): void {
  const [style] = styles;
  switch (part.shape) {
    case 'box':
      return writer.solid(new BoxGeometry(...part.size), style);
    case 'sphere':
      return ball(writer, part.radius, style, part.sides);
    case 'lathe':
      return turned(writer, part.profile, styles, part.sides);
    case 'rod':
      return limb(writer, part.path.map(placeOf), part.radius, style, part.endRadius);
    case 'disc': {
      const { radius, holeRadius, arcDegrees, sides } = part;
      const isPlain = holeRadius === 0 && arcDegrees === 360 && styles.length === 1;
      if (isPlain) return polygon(writer, ovalOutline(radius, radius, sides), style);
      return hoop(writer, Math.max(holeRadius, 0.01), radius, styles, sides, [-arcDegrees / 720, arcDegrees / 720]);
    }
    case 'star': {
      const outline = starOutline(part.radius, part.points, part.waist);
      return part.depth > 0 ? faceted(writer, outline, part.depth, style) : polygon(writer, outline, style);
    }
    case 'panel':
      return panel(writer, part.size[0], part.size[1], style);
    case 'cutout':
      return writer.solid(new ShapeGeometry(new Shape(part.outline.map(([x, y]) => new Vector2(x, y)))), style);
  }
}

/** A writer in the prop's own space, whose shapes turn about the hub. */
function spinningWriter(
  writer: MeshWriter,
  { about: [x, y, z], axis, turnsPerMinute }: NonNullable<PropDesign['spin']>,
): MeshWriter {
  const hub = writer.at(x, y, z);
  return (axis === 'up' ? hub.circling(turnsPerMinute) : hub.spinning(turnsPerMinute)).at(-x, -y, -z);
}

/** Draws it at the writer's origin, facing z. Nothing more is drawn once the scenery is full. */
export function drawProp({ props, mood, random }: BuildContext, writer: MeshWriter, id: string): void {
  const design = props[id];
  const variant = nextWhole(random, 0, VARIANTS - 1);
  const spinner = design.spin ? spinningWriter(writer, design.spin) : writer;
  const colourOf = (name: string, copy: number): string => {
    if (Object.hasOwn(design.paints, name)) return design.paints[name];
    return USUAL_PAINTS[name] ?? inTurn(MOOD_PAINTS[name](mood), variant + copy);
  };
  const drawCopy = (placed: MeshWriter, part: PropPart, copy: number): void => {
    const { swing } = part;
    if (part.shape === 'rope') return placed.rope(part.path.map(placeOf), swing);
    const colours = part.paints.map((_, side) => colourOf(inTurn(part.paints, copy + side), copy));
    if (part.shape === 'bulb')
      return placed.bulb(ORIGIN, { colour: colours[0], size: part.size * writer.size, order: variant + copy, swing });
    const swatch = Swatch[part.swatch] + (part.swatch === 'poster' ? (variant + copy) % mood.posters.length : 0);
    const repeat = [part.tiling[0], part.tiling[1]] as const;
    const flutter = (local: Vector3): number => local.length() * part.flutter;
    drawSolid(
      placed,
      part,
      colours.map((colour) => ({ colour, swatch, repeat, glow: part.glow, swing, flutter })),
    );
  };
  for (const part of design.parts) {
    const base = part.spins ? spinner : writer;
    for (let copy = 0; copy < (part.repeat?.count ?? 1) && !writer.isFull; copy++) {
      const matrix = matrixOf(part, copy);
      drawCopy(base.moved(matrix), part, copy);
      if (part.mirror) drawCopy(base.moved(MIRROR).moved(matrix), part, copy);
    }
  }
}
