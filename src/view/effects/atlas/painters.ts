import type { SpriteName } from '../../../content/schemas/flourish';
import {
  circle,
  fill,
  INK,
  inked,
  line,
  paint,
  type Painter,
  PALE,
  SHADE,
  shaded,
  softLight,
  starPath,
  TINT,
  WHITE,
} from './brush';

const PUFF_LOBES = [
  [0, 0, 0.62],
  [-0.5, 0.12, 0.42],
  [-0.24, -0.46, 0.44],
  [0.34, -0.38, 0.46],
  [0.55, 0.2, 0.38],
  [0.04, 0.5, 0.42],
];
const BANG_REACHES = [0.98, 0.5, 0.78, 0.46, 0.95, 0.52, 0.72, 0.45, 0.92, 0.5, 0.8, 0.44, 0.97, 0.52, 0.74, 0.47];
const FLAME =
  'M.1-.98C.02-.5.62-.2.58.38C.55.76.28.95 0 .95C-.3.95-.58.74-.58.36C-.58.1-.46-.05-.44-.32L-.26-.14C-.3-.5-.12-.8.1-.98Z';
const TICKET = 'M-.88-.48H.88V-.17A.17.17 0 0 0 .88.17V.48H-.88V.17A.17.17 0 0 0-.88-.17Z';
const HEART = 'M0 .82C-1.3-.1-.72-1.12 0-.42C.72-1.12 1.3-.1 0 .82Z';

const star = (reach: number): Path2D => starPath(5, (corner) => (corner % 2 ? reach * 0.5 : reach));

/** Things that fly point along +x. */
export const PAINTERS: Record<SpriteName, Painter> = {
  glow: (brush) => softLight(brush, 1, 1),
  glint(brush) {
    softLight(brush, 0.7, 0.7);
    fill(brush, 'M0-1Q.09-.09 1 0Q.09.09 0 1Q-.09.09-1 0Q-.09-.09 0-1Z', TINT);
    fill(brush, 'M0-.55Q.05-.05.55 0Q.05.05 0 .55Q-.05.05-.55 0Q-.05-.05 0-.55Z', WHITE);
  },
  streak(brush) {
    fill(brush, 'M-1 0Q.6-.24 1 0Q.6.24-1 0Z', TINT);
    fill(brush, 'M-.3 0Q.6-.1.88 0Q.6.1-.3 0Z', PALE);
  },
  ring(brush) {
    line(brush, circle(0, 0, 0.86), paint(0.25, 0, 0.15), 0.24);
    line(brush, circle(0, 0, 0.91), TINT, 0.12);
  },
  star(brush) {
    inked(brush, star(0.86), TINT);
    fill(brush, star(0.42), PALE);
  },
  bang(brush) {
    inked(
      brush,
      starPath(8, (corner) => BANG_REACHES[corner] * 0.92),
      TINT,
      0.04,
    );
    fill(
      brush,
      starPath(8, (corner) => BANG_REACHES[corner] * 0.55),
      paint(0.25, 0.75),
    );
  },
  puff(brush) {
    const cloud = PUFF_LOBES.reduce((path, [x, y, radius]) => circle(x, y, radius, path), new Path2D());
    line(brush, cloud, paint(0.22, 0), 0.09);
    shaded(brush, cloud, TINT, paint(0.58, 0));
    line(brush, 'M-.42-.42A.3.3 0 0 1-.08-.66M.16-.02A.3.3 0 0 1 .5-.1', paint(0.85, 0.15), 0.1);
  },
  flame(brush) {
    fill(brush, FLAME, TINT);
    brush.transform(0.5, 0, 0, 0.5, 0, 0.36);
    fill(brush, FLAME, paint(0.85, 0.15));
  },
  drop(brush) {
    shaded(brush, 'M-.95 0Q-.1-.42.45-.42A.42.42 0 0 1 .45.42Q-.1.42-.95 0Z', TINT, SHADE);
    fill(brush, circle(0.5, -0.16, 0.11), PALE);
  },
  paper: (brush) => fill(brush, 'M-.85-.42Q0-.66.85-.5L.85.42Q0 .3-.85.54Z', TINT),
  streamer(brush) {
    line(brush, 'M-.55-.3L-.35.3M.05-.32L.25.3', SHADE, 0.15);
    line(brush, 'M-.9.1Q-.75-.42-.55-.3M-.35.3Q-.15.36-.14 0T.05-.32M.25.3Q.45.36.5 0T.9-.2', TINT, 0.15);
  },
  shard(brush) {
    const shape = 'M-.75-.25L-.1-.8L.8-.3L.5.7L-.45.55Z';
    inked(brush, shape, SHADE);
    fill(brush, 'M-.75-.25L-.1-.8L.8-.3L.1.15Z', TINT);
  },
  eye(brush) {
    inked(brush, circle(0, 0, 0.84), WHITE);
    shaded(brush, circle(0, 0, 0.84), WHITE, paint(0.15, 0.55));
    inked(brush, circle(0.14, -0.08, 0.4), TINT, 0.04);
    fill(brush, circle(0.14, -0.08, 0.24), INK);
    fill(brush, circle(0, -0.24, 0.11), WHITE);
  },
  'top-hat'(brush) {
    inked(brush, 'M-.52-.72H.52L.44.42H.85Q.8.7 0 .7T-.85.42H-.44Z', paint(0, 0.035), 0.07);
    fill(brush, 'M-.46.12H.46L.44.42H-.44Z', TINT);
    line(brush, 'M-.32-.56L-.29-.06', paint(0, 0.25), 0.09);
  },
  'party-hat'(brush) {
    inked(brush, 'M0-.62L.58.66Q0 .95-.58.66Z', TINT, 0.08);
    fill(brush, 'M-.2-.17L.26-.04L.35.16L-.3.04ZM-.42.3L.47.42L.54.58L-.5.5Z', WHITE);
    inked(brush, circle(0, -0.68, 0.18), WHITE, 0.08);
  },
  heart(brush) {
    inked(brush, HEART, TINT);
    shaded(brush, HEART, TINT, SHADE);
    fill(brush, circle(-0.4, -0.3, 0.13), WHITE);
  },
  plus: (brush) => inked(brush, 'M-.26-.8H.26V-.26H.8V.26H.26V.8H-.26V.26H-.8V-.26H-.26Z', TINT, 0.12),
  note: (brush) =>
    inked(brush, circle(-0.25, 0.5, 0.34, new Path2D('M-.09.5V-.85Q.7-.7.66-.05Q.45-.4.09-.42V.5Z')), TINT),
  coin(brush) {
    inked(brush, circle(0, 0, 0.84), SHADE);
    fill(brush, circle(0, 0, 0.68), TINT);
    fill(brush, star(0.48), PALE);
  },
  ticket(brush) {
    inked(brush, TICKET, TINT, 0.09);
    line(brush, 'M-.56-.34H.56V.34H-.56Z', paint(0.32, 0), 0.06);
    line(brush, 'M-.82-.43H.82', PALE, 0.06);
    fill(brush, star(0.29), paint(0.22, 0));
  },
  sweet(brush) {
    inked(brush, 'M-.35 0L-.8-.42L-.88-.14L-.8 0L-.88.14L-.8.42ZM.35 0L.8-.42L.88-.14L.8 0L.88.14L.8.42Z', PALE, 0.08);
    inked(brush, circle(0, 0, 0.54), TINT, 0.08);
    shaded(brush, circle(0, 0, 0.54), TINT, SHADE);
    fill(brush, 'M-.1-.32H.1V-.1H.32V.1H.1V.32H-.1V.1H-.32V-.1H-.1Z', WHITE);
  },
  reticle(brush) {
    for (let corner = 0; corner < 4; corner++) {
      brush.rotate(Math.PI / 2);
      inked(brush, 'M.88.4V.88H.4L.52.76H.76V.52Z', TINT, 0.045);
    }
  },
};
