import { shallow } from 'zustand/vanilla/shallow';
import { length2, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import type { Point3, ScreenPoint } from '../../core/vectors';
import {
  definitionOf,
  isFreeing,
  isOnStage,
  isOver,
  leadingDoorOf,
  listDoorBills,
  NO_ENTITY,
  type PlayerView,
  rewardOf,
  type RunView,
} from '../../sim/read';
import { ICONS } from '../icons';
import type { PartnerView, TroupeCall, TroupeTag } from '../troupe-data';
import { degreesToward, isInPicture } from './bearings';
import { roundTo, type StoreUpdate, type UiFrame } from './reader';

/** In u, over the feet. */
const TAG_HEIGHT = 2.7;
const METER_STEPS = 50;
const PLACE_STEPS = 1000;

function nameOf({ names, content }: RunView, { index, performer }: PlayerView): string {
  return names[index] || content.performers.get(performer).name;
}

export function readTroupe(frame: UiFrame, ui: StoreUpdate): void {
  const { run } = frame;
  if (run.players.length === 1) return;
  const others = run.players.filter(({ index }) => index !== run.player.index);
  const partners = others.map((partner) => describePartner(run, partner));
  const { shown } = ui;
  if (partners.some((partner, index) => !shallow(partner, shown.partners[index]))) ui.set('partners', partners);
  const tags = isOver(run)
    ? []
    : [...others.flatMap((each) => tagPartner(frame, each)), ...run.players.flatMap((each) => tagPing(frame, each))];
  if (JSON.stringify(tags) !== JSON.stringify(shown.troupeTags)) ui.set('troupeTags', tags);
  const call = isOver(run) ? null : describeCall(run, others);
  if (!shallow(call, shown.troupeCall)) ui.set('troupeCall', call);
}

function describePartner(run: RunView, partner: PlayerView): PartnerView {
  const { index, performer, health, stats, isDown, troupe } = partner;
  return {
    seat: index,
    name: nameOf(run, partner),
    icon: run.content.performers.get(performer).icon,
    colour: run.content.config.feel.troupe.colours[index],
    healthShare: Math.ceil((health / stats.maxHealth) * METER_STEPS) / METER_STEPS,
    state: isDown ? 'down' : troupe.isAway ? 'away' : 'on-stage',
  };
}

function locate(frame: UiFrame, { x, y, z }: Point3): Pick<TroupeTag, 'place' | 'angleDegrees' | 'distance'> {
  const { motor } = frame.run.player;
  const top = { x, y: y + TAG_HEIGHT + frame.run.house.stiltHeight, z };
  const distance = Math.round(length2(x - motor.x, z - motor.z));
  if (!isInPicture(frame, top)) return { place: null, angleDegrees: degreesToward(frame, top), distance };
  const onScreen: ScreenPoint = { x: 0, y: 0, isBehind: false };
  frame.project(top, onScreen);
  return {
    place: { x: roundTo(onScreen.x, PLACE_STEPS), y: roundTo(onScreen.y, PLACE_STEPS) },
    angleDegrees: 0,
    distance,
  };
}

function tagPartner(frame: UiFrame, { index, motor, performer, isDown, troupe }: PlayerView): TroupeTag[] {
  if (troupe.isAway && !isDown) return [];
  const { alpha } = frame;
  const feet = {
    x: lerp(motor.previousX, motor.x, alpha),
    y: lerp(motor.previousY, motor.y, alpha),
    z: lerp(motor.previousZ, motor.z, alpha),
  };
  const icon = isDown ? ICONS.rescue : frame.run.content.performers.get(performer).icon;
  return [{ kind: 'partner', seat: index, icon, ...locate(frame, feet) }];
}

/** A fallen player's ping is at themselves, and they have a tag already. */
function tagPing(frame: UiFrame, { index, isDown, troupe: { ping } }: PlayerView): TroupeTag[] {
  if (!ping || isDown) return [];
  const { run } = frame;
  const isReward = run.members.Interactable.includes(ping.entity);
  const icon = ping.entity === NO_ENTITY ? ICONS.ping : (isReward ? rewardOf : definitionOf)(run, ping.entity).icon;
  return [{ kind: 'ping', seat: index, icon, ...locate(frame, ping) }];
}

function describeCall(run: RunView, others: readonly PlayerView[]): TroupeCall | null {
  const { player, players } = run;
  const freedShareOf = ({ troupe }: PlayerView): number => roundTo(troupe.fall?.freedShare ?? 0, METER_STEPS);
  const awaited = others.filter(({ isDown }) => !isDown);
  if (player.isDown && awaited.length > 0 && awaited.every(({ troupe }) => troupe.awaySteps > 0)) {
    const leastAway = secondsOf(Math.min(...awaited.map(({ troupe }) => troupe.awaySteps)));
    const seconds = Math.max(0, Math.ceil(run.content.config.troupe.absence.waitSeconds - leastAway));
    return { icon: ICONS.clock, text: `Waiting ${seconds} s for ${nameOf(run, awaited[0])} to come back`, share: null };
  }
  if (run.state.act.departure) return describeDeparture(run, run.state.act.departure);
  if (player.isDown) {
    const rescuer = players.find((each) => isFreeing(run, each, player));
    const text = rescuer ? `${nameOf(run, rescuer)} has hold of you` : 'Carried off! Steer toward a partner with';
    return { icon: ICONS.rescue, text, control: rescuer ? undefined : 'move', share: freedShareOf(player) };
  }
  if (player.troupe.isAway)
    return { icon: ICONS.masks, text: 'In the wings. You are back on in a moment', share: null };
  const fallen =
    others.find((each) => each.isDown && isFreeing(run, player, each)) ?? others.find(({ isDown }) => isDown);
  if (!fallen) return null;
  const name = nameOf(run, fallen);
  const text = isFreeing(run, player, fallen)
    ? `Freeing ${name}. Stay close`
    : `${name} is being carried off! Run to them`;
  return { icon: ICONS.rescue, text, share: freedShareOf(fallen) };
}

function describeDeparture(run: RunView, departure: NonNullable<RunView['state']['act']['departure']>): TroupeCall {
  const { content, state, players } = run;
  const seconds = Math.ceil(secondsOf(departure.endTick - state.tick));
  const bill = listDoorBills(run).at(leadingDoorOf(departure));
  const where = bill ? content.venues.get(bill.venue).name : 'the Curtain Call';
  const { length } = departure.votes;
  const text = `Off to ${where} in ${seconds} s. ${length} of ${Math.max(length, players.filter(isOnStage).length)} at the door`;
  return { icon: content.rewards.get(content.config.run.door).icon, text, share: null };
}
