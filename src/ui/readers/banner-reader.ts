import {
  affixesOf,
  currentAct,
  type GameEvent,
  isSoldOut,
  isVictoryLap,
  NEVER,
  NO_ENTITY,
  reachesPlayer,
  type RunView,
  tierAt,
} from '../../sim/read';
import { ENDLESS_KICKER, formatActNumber } from '../format';
import { ICONS } from '../icons';
import type { Banner } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';

type BannerText = Omit<Banner, 'key' | 'isLeaving'>;

const LEAVING_SECONDS = 0.3;

/** The newest event replaces the banner: a queue would announce things that are no longer true. */
export class BannerReader implements Reader {
  private secondsLeft = 0;
  private bannersShown = 0;
  private isLapAnnounced = false;

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    this.secondsLeft -= playedSeconds;
    let text: BannerText | undefined;
    // A chest's own screen shows its Showstopper.
    const isAtChest = ui.shown.screen === 'reward';
    // An Ovation has its own meter, and must not hide a fight's clock or a warning.
    const isTense = run.state.act.headlinerEntity !== NO_ENTITY || ui.shown.banner?.tone === 'danger';
    for (const event of run.events) {
      const isLeftOut = event.type === 'showstopper' ? isAtChest : event.type === 'ovation' && isTense;
      if (!isLeftOut) text = bannerFor(event, run) ?? text;
    }
    if (!isVictoryLap(run)) this.isLapAnnounced = false;
    else if (!text && !this.isLapAnnounced && this.secondsLeft <= 0) {
      this.isLapAnnounced = true;
      text = { tone: 'triumph', icon: ICONS.laurels, ...run.content.config.announcer.victoryLap };
    }
    if (text) {
      ui.set('banner', { ...text, key: ++this.bannersShown, isLeaving: false });
      this.secondsLeft = run.content.config.announcer.bannerSeconds;
      return;
    }
    const { banner } = ui.shown;
    if (this.secondsLeft <= 0) ui.set('banner', null);
    else if (this.secondsLeft < LEAVING_SECONDS && banner?.isLeaving === false)
      ui.set('banner', { ...banner, isLeaving: true });
  }
}

function bannerFor(event: GameEvent, run: RunView): BannerText | undefined {
  const { content, state } = run;
  if (!reachesPlayer(event, run.player)) return undefined;
  switch (event.type) {
    case 'act-start': {
      const { name, blurb, icon } = currentAct(run);
      const billing = isSoldOut(run) ? ENDLESS_KICKER : formatActNumber(state.act.index);
      const kicker = state.setup.tier > 1 ? `${tierAt(content, state.setup.tier).name} · ${billing}` : billing;
      const rule = run.house.rules.at(-1);
      const detail = rule ? `${rule.name}. ${rule.blurb}` : blurb;
      return { tone: 'act', icon: rule?.icon ?? icon, kicker, title: name, detail };
    }
    case 'ovation':
      return { tone: 'triumph', icon: ICONS.applause, ...content.config.announcer.ovation };
    case 'showstopper': {
      const { name, blurb, icon, iconColours } = content.showstoppers.get(event.showstopper);
      return { tone: 'showstopper', icon, iconColours, kicker: 'A Showstopper!', title: name, detail: blurb };
    }
    case 'twist': {
      const text = content.config.announcer.twists[event.twist];
      return text && { tone: 'danger', icon: ICONS.warning, ...text };
    }
    case 'showtime-warning':
    case 'showtime': {
      const detail = content.config.announcer.formations[event.formation];
      const text = {
        tone: 'danger',
        icon: ICONS.showtime,
        kicker: 'Drum roll, please',
        title: 'Showtime!',
        detail,
      } as const;
      // A Showtime that has been announced needs no second banner.
      return event.type === 'showtime' && state.act.extraShowtimeTick === NEVER ? undefined : text;
    }
    case 'headliner-arrived': {
      const { name, blurb, icon } = content.bestiary.get(event.enemy);
      return { tone: 'entrance', icon, kicker: 'Top of the bill', title: name, detail: blurb };
    }
    case 'phase-opened': {
      const { name, icon, brain } = content.bestiary.get(event.enemy);
      // The first phase's opening is the entrance, which has its own banner.
      if (event.phaseIndex === 0 || event.entity !== state.act.headlinerEntity) return undefined;
      const detail = `Part ${event.phaseIndex + 1} of ${brain!.phases.length}`;
      return { tone: 'entrance', icon, kicker: name, title: brain!.phases[event.phaseIndex].opening!.title, detail };
    }
    case 'elite-arrived': {
      const { name, blurb, icon } = content.bestiary.get(event.enemy);
      const affixes = affixesOf(run, event.entity);
      const kicker = affixes.map((affix) => affix.name).join(', ') || 'Special guest';
      const detail = affixes.map((affix) => affix.blurb).join(' ') || blurb;
      return { tone: 'entrance', icon, kicker, title: name, detail };
    }
    case 'tickets-stolen': {
      const { name, blurb, icon } = content.bestiary.get(event.enemy);
      return { tone: 'entrance', icon, kicker: name, title: `Tickets stolen: ${event.tickets}`, detail: blurb };
    }
    case 'headliner-defeated': {
      const { name, icon } = content.bestiary.get(event.enemy);
      const detail = event.tickets > 0 ? `${event.tickets} Tickets for a quick finish` : 'And not a moment too soon';
      return { tone: 'triumph', icon, kicker: name, title: 'Upstaged!', detail };
    }
    case 'encore': {
      const detail =
        state.act.headlinerEntity === NO_ENTITY ? 'They want more' : 'No way out while the Headliner stands';
      return { tone: 'danger', icon: ICONS.encore, kicker: 'By popular demand', title: 'Encore!', detail };
    }
    case 'sideshow-won': {
      const { name: kicker, payout } = content.rewards.get(event.reward);
      if (payout.type !== 'sideshow') return undefined;
      const { name, blurb, icon, isBooby } = payout.prizes[event.prizeIndex];
      return { tone: isBooby ? 'danger' : 'triumph', icon, kicker, title: name, detail: blurb };
    }
    case 'sideshow-lost': {
      const { name, icon } = content.rewards.get(event.reward);
      return { tone: 'danger', icon, kicker: name, title: 'Missed your cue', detail: 'No prize this time' };
    }
    case 'door-open': {
      const { name, icon } = content.rewards.get(content.config.run.door);
      const detail = `${state.act.doors.length > 1 ? 'Pick your next bill' : 'Leave'}, or linger for richer drops`;
      return { tone: 'triumph', icon, kicker: 'Now open', title: name, detail };
    }
    default:
      return undefined;
  }
}
