import { shallow } from 'zustand/vanilla/shallow';
import { secondsOf } from '../../core/time';
import { currentAct, isInZone, type RunView, ticksToFreeze } from '../../sim/read';
import type { HouseCall, Programme } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';

export class BillReader implements Reader {
  private house: RunView['house'] | undefined;

  read({ run }: UiFrame, ui: StoreUpdate): void {
    // Each Act has a house of its own.
    if (run.house !== this.house) ui.set('programme', describeProgramme(run));
    this.house = run.house;
    const call = run.house.rules.length > 0 ? describeCall(run) : null;
    if (!shallow(call, ui.shown.houseCall)) ui.set('houseCall', call);
  }
}

function describeProgramme(run: RunView): Programme {
  const { showtimes, headlinerAtSeconds } = currentAct(run);
  return {
    bill: run.state.act.bill,
    houseRules: run.house.rules.map(({ id }) => id),
    challenge: run.state.setup.challenge,
    showtimeSeconds: showtimes.map(({ atSeconds }) => atSeconds),
    headlinerAtSeconds,
  };
}

function describeCall(run: RunView): HouseCall | null {
  const { rules, freeze, zone } = run.house;
  const seconds = secondsOf(ticksToFreeze(run));
  if (freeze && seconds <= freeze.warningSeconds) {
    const { icon } = rules.find((rule) => rule.freeze === freeze)!;
    return { icon, text: seconds > 0 ? `Stop in ${Math.ceil(seconds)}` : freeze.text };
  }
  if (!zone || isInZone(run, run.player.motor)) return null;
  return { icon: rules.find((rule) => rule.zone === zone)!.icon, text: zone.outsideText };
}
