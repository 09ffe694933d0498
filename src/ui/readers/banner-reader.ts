import type { Showtime } from '../../content/schemas/act';
import type { Twist } from '../../content/schemas/tier';
import { affixesOf } from '../../sim/brains/elites';
import { NO_ENTITY } from '../../sim/components';
import type { GameEvent } from '../../sim/events';
import { currentAct, isSoldOut } from '../../sim/run/clock';
import { tierAt } from '../../sim/run/running-order';
import { NEVER } from '../../sim/state';
import type { World } from '../../sim/world';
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

  read({ world }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    let words: BannerText | undefined;
    const { records, count } = world.events;
    for (let i = 0; i < count; i++) words = bannerFor(records[i], world) ?? words;
    if (words) {
      ui.set('banner', { ...words, key: ++this.bannersShown, isLeaving: false });
      this.secondsLeft = world.content.config.announcer.bannerSeconds;
      return;
    }
    const { banner } = ui.shown;
    this.secondsLeft -= playedSeconds;
    if (this.secondsLeft <= 0) ui.set('banner', null);
    else if (this.secondsLeft < LEAVING_SECONDS && banner?.isLeaving === false)
      ui.set('banner', { ...banner, isLeaving: true });
  }
}

function bannerFor({ type, id, amount, entity }: GameEvent, world: World): BannerText | undefined {
  const { content, state } = world;
  switch (type) {
    case 'act-start': {
      const { name, blurb, icon } = currentAct(world);
      const billing = isSoldOut(world) ? ENDLESS_KICKER : formatActNumber(state.act.index);
      const kicker = state.setup.tier > 1 ? `${tierAt(content, state.setup.tier).name} · ${billing}` : billing;
      return { tone: 'act', icon, kicker, title: name, detail: blurb };
    }
    case 'ovation':
      return { tone: 'triumph', icon: ICONS.applause, ...content.config.announcer.ovation };
    case 'twist': {
      const words = content.config.announcer.twists[id as Twist['type']];
      return words && { tone: 'danger', icon: ICONS.warning, ...words };
    }
    case 'showtime-warning':
    case 'showtime': {
      const detail = content.config.announcer.formations[id as Showtime['formation']];
      const words = {
        tone: 'danger',
        icon: ICONS.showtime,
        kicker: 'Drum roll, please',
        title: 'Showtime!',
        detail,
      } as const;
      // A Showtime that has been announced needs no second banner.
      return type === 'showtime' && state.act.extraShowtimeTick === NEVER ? undefined : words;
    }
    case 'headliner-arrived': {
      const { name, blurb, icon } = content.bestiary.get(id);
      return { tone: 'entrance', icon, kicker: 'Top of the bill', title: name, detail: blurb };
    }
    case 'phase-opened': {
      const { name, icon, brain } = content.bestiary.get(id);
      // The first phase's opening is the entrance, which has its own banner.
      if (amount === 0 || entity !== state.act.headlinerEntity) return undefined;
      const detail = `Part ${amount + 1} of ${brain!.phases.length}`;
      return { tone: 'entrance', icon, kicker: name, title: brain!.phases[amount].opening!.title, detail };
    }
    case 'elite-arrived': {
      const { name, blurb, icon } = content.bestiary.get(id);
      const affixes = affixesOf(world, entity);
      const kicker = affixes.map((affix) => affix.name).join(', ') || 'Special guest';
      const detail = affixes.map((affix) => affix.blurb).join(' ') || blurb;
      return { tone: 'entrance', icon, kicker, title: name, detail };
    }
    case 'tickets-stolen': {
      const { name, blurb, icon } = content.bestiary.get(id);
      return { tone: 'entrance', icon, kicker: name, title: `Tickets stolen: ${amount}`, detail: blurb };
    }
    case 'headliner-defeated': {
      const { name, icon } = content.bestiary.get(id);
      const detail = amount > 0 ? `${amount} Tickets for a quick finish` : 'And not a moment too soon';
      return { tone: 'triumph', icon, kicker: name, title: 'Upstaged!', detail };
    }
    case 'encore': {
      const detail =
        state.act.headlinerEntity === NO_ENTITY ? 'They want more' : 'No way out while the Headliner stands';
      return { tone: 'danger', icon: ICONS.encore, kicker: 'By popular demand', title: 'Encore!', detail };
    }
    case 'sideshow-won': {
      const { name: kicker, payout } = content.rewards.get(id);
      if (payout.type !== 'sideshow') return undefined;
      const { name, blurb, icon, isBooby } = payout.prizes[amount];
      return { tone: isBooby ? 'danger' : 'triumph', icon, kicker, title: name, detail: blurb };
    }
    case 'sideshow-lost': {
      const { name, icon } = content.rewards.get(id);
      return { tone: 'danger', icon, kicker: name, title: 'Missed your cue', detail: 'No prize this time' };
    }
    case 'door-open': {
      const { name, icon } = content.rewards.get(content.config.run.door);
      return { tone: 'triumph', icon, kicker: 'Now open', title: name, detail: 'Leave, or linger for richer drops' };
    }
    default:
      return undefined;
  }
}
