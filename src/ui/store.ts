import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Content } from '../content/catalog';
import type { Performer } from '../content/schemas/performer';
import { type Action, byAction } from '../save/settings/bindings';
import type { RunMode } from '../sim/state';
import type { Aftermath, Hitch } from './career/save-desk';
import { createRunView, type RunView } from './view-data';

export type Screen =
  'title' | 'select' | 'loading' | 'playing' | 'paused' | 'level-up' | 'reward' | 'shop' | 'defeat' | 'victory';

export type Control = Action | 'move' | 'look';

/** What is printed on each control of the device last used, such as `E`, `Space` or `Left stick`. */
export interface Glyphs {
  device: 'keyboard' | 'pad';
  labels: Record<Control, string>;
}

export interface LoadingProgress {
  /** From 0 to 1. */
  share: number;
  label: string;
  /** The Act being built; null on the way to the title. */
  actIndex: number | null;
  mode?: RunMode;
}

export interface StageTiming {
  name: string;
  milliseconds: number;
}

export type NoticeId =
  | 'look'
  | 'sound'
  | 'pad-connected'
  | 'pad-lost'
  | 'pad-unmapped'
  | 'context-lost'
  | 'storage-full'
  | 'storage-newer'
  | 'pack-off'
  | 'save-damaged'
  | 'save-unsound'
  | 'feat';

export interface Notice {
  id: NoticeId;
  /** Infinity for one that stands until it is withdrawn. */
  secondsLeft: number;
  /** Follows its fixed words. */
  detail?: string;
}

/** The part that the app writes. */
export interface HostState {
  screen: Screen;
  isSettingsOpen: boolean;
  isMapOpen: boolean;
  /** The label of the title's entry whose screen is open. */
  titlePage: string | null;
  loading: LoadingProgress;
  loadingTimings: readonly StageTiming[];
  selectedPerformer: string;
  /** Counted from 1. */
  selectedTier: number;
  selectedMode: RunMode;
  glyphs: Glyphs;
  notices: readonly Notice[];
  caption: { text: string; secondsLeft: number } | null;
  /** Null until the run on stage has been added to the career. */
  aftermath: Aftermath | null;
  hitch: Hitch | null;
}

export interface UiState extends HostState, RunView {
  frameRate: { perSecond: number; worstMilliseconds: number } | null;
}

export type UiStore = StoreApi<UiState>;

export function performersInBillingOrder(content: Content): Performer[] {
  return content.performers.list.toSorted((a, b) => a.billing - b.billing);
}

export function createUiStore(content: Content): UiStore {
  return createStore<UiState>(() => ({
    screen: 'loading',
    isSettingsOpen: false,
    isMapOpen: false,
    titlePage: null,
    loading: { share: 0, label: 'Raising the tent', actIndex: null },
    loadingTimings: [],
    selectedPerformer: performersInBillingOrder(content)[0].id,
    selectedTier: 1,
    selectedMode: 'show',
    glyphs: { device: 'keyboard', labels: { ...byAction(() => ''), move: '', look: '' } },
    notices: [],
    caption: null,
    aftermath: null,
    hitch: null,
    frameRate: null,
    ...createRunView(),
  }));
}
