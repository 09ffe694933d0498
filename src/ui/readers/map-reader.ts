import { cellAt, isElite, isOpenTo, NO_ENTITY, rewardOf, type RunView } from '../../sim/read';
import type { MapMarker, MapView } from '../view-data';
import { Interval, type Reader, type StoreUpdate, type UiFrame } from './reader';

const SCAN_SECONDS = 0.2;
const FULLEST_CELL = 255;

export class MapReader implements Reader {
  private readonly scan = new Interval(SCAN_SECONDS);
  private scannedTick = -1;

  read({ run, cameraHeading }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const { arena } = run.terrain;
    const isNew = ui.shown.map?.arena !== arena;
    const map = isNew ? createMapView(run) : ui.shown.map!;
    ui.set('map', map);

    const { tick } = run.state;
    const isDue = this.scan.isDue(playedSeconds) || playedSeconds === 0;
    if (isNew || (isDue && tick !== this.scannedTick)) {
      this.scannedTick = tick;
      countCrowd(run, map);
      placeMarkers(run, map.markers);
      map.scanRevision++;
      map.revision++;
    }

    if (run.players.length > 1) {
      map.dots = listDots(run);
      map.revision++;
    }
    const { player } = map;
    const { x, z, heading } = run.player.motor;
    if (x === player.x && z === player.z && heading === player.heading && cameraHeading === map.cameraHeading) return;
    player.x = x;
    player.z = z;
    player.heading = heading;
    map.cameraHeading = cameraHeading;
    map.revision++;
  }
}

function createMapView({ content, terrain: { arena } }: RunView): MapView {
  return {
    arena,
    player: { x: 0, z: 0, heading: 0 },
    cameraHeading: 0,
    dots: [],
    crowd: new Uint8Array(arena.heights.length),
    markers: [],
    placeNames: arena.setPieces.map(({ id, x, z, depth }) => ({
      name: content['set-pieces'].get(id).name,
      x,
      z: z + depth / 2,
    })),
    scanRevision: 0,
    revision: 0,
  };
}

function listDots({ players, player, content }: RunView): MapView['dots'] {
  return players.flatMap(({ index, motor, isDown, troupe: { isAway, ping } }) => {
    const colour = content.config.feel.troupe.colours[index];
    const dots: MapView['dots'] = ping ? [{ x: ping.x, z: ping.z, colour, kind: 'ping' }] : [];
    if (index !== player.index && (isDown || !isAway))
      dots.push({ x: motor.x, z: motor.z, colour, kind: isDown ? 'down' : 'partner' });
    return dots;
  });
}

function countCrowd({ components: { Body }, members }: RunView, { arena, crowd }: MapView): void {
  crowd.fill(0);
  const enemies = members.Enemy;
  for (let i = 0; i < enemies.length; i++) {
    const cell = cellAt(arena, Body.x[enemies[i]], Body.z[enemies[i]]);
    if (crowd[cell] < FULLEST_CELL) crowd[cell]++;
  }
}

/** Spent rewards are left out. The door and the Headliner come last, so that they are drawn on top. */
function placeMarkers(run: RunView, markers: MapMarker[]): void {
  const { Body, Enemy } = run.components;
  markers.length = 0;
  for (const { launcher, x, z } of run.terrain.arena.launcherSpots) {
    const { name, icon } = run.content.launchers.get(launcher);
    markers.push({ name, icon, kind: 'launcher', x, z });
  }
  for (const entity of run.members.Interactable) {
    if (!isOpenTo(run, run.player, entity)) continue;
    const { name, icon, payout, hangHeight } = rewardOf(run, entity);
    markers.push({ name, icon, kind: hangHeight > 0 ? 'hanging' : payout.type, x: Body.x[entity], z: Body.z[entity] });
  }
  for (const enemy of run.members.Brain) {
    if (!isElite(run, enemy) && run.components.Brain.loot[enemy] === 0) continue;
    const { name, icon } = run.content.bestiary.list[Enemy.kind[enemy]];
    markers.push({ name, icon, kind: 'bounty', x: Body.x[enemy], z: Body.z[enemy] });
  }
  const entity = run.state.act.headlinerEntity;
  if (entity === NO_ENTITY) return;
  const { name, icon } = run.content.bestiary.list[Enemy.kind[entity]];
  markers.push({ name, icon, kind: 'headliner', x: Body.x[entity], z: Body.z[entity] });
}
