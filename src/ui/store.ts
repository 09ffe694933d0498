import type { ComponentChild } from 'preact';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { defaultPerformer } from '../content/billing';
import type { Content } from '../content/catalog';
import { byAction } from '../settings/bindings';
import type { Glyphs } from '../settings/input-devices';
import type { Bill, RunMode } from '../sim/read';
import type { ResumeProblem, RunResults } from './career/save-actions';
import { createRunUiState, type RunUiState } from './view-data';

export type Screen =
  | 'title'
  | 'select'
  | 'loading'
  | 'playing'
  | 'paused'
  | 'level-up'
  | 'reward'
  | 'shop'
  | 'defeat'
  | 'victory'
  | 'replay';

export interface LoadingProgress {
  /** From 0 to 1. */
  share: number;
  label: string;
  /** The Act being built; null on the way to the title. */
  actIndex: number | null;
  mode?: RunMode;
  challenge?: string;
  bill?: Bill;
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
  | 'context-gone'
  | 'touch-only'
  | 'storage-full'
  | 'storage-newer'
  | 'pack-off'
  | 'save-damaged'
  | 'save-unsound'
  | 'room'
  | 'room-unfetched'
  | 'desync'
  | 'feat';

export interface Notice {
  id: NoticeId;
  /** Infinity for a notice with no timeout. */
  secondsLeft: number;
  /** Appended to the notice's text. */
  detail?: string;
}

/** The part that the app writes. */
export interface HostState {
  screen: Screen;
  isSettingsOpen: boolean;
  isMapOpen: boolean;
  /** Shown in place of every menu while the benchmark is open. It comes with the benchmark's code, on request. */
  benchmarkScreen: ComponentChild;
  /** Likewise a room's lobby and questions, and its buttons on the pause and end screens. */
  roomScreen: ComponentChild;
  roomMenu: ComponentChild;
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
  /** Null until the current run has been added to the career. */
  runResults: RunResults | null;
  resumeProblem: ResumeProblem | null;
  /** The browser was asked to keep the save for good, and has not agreed. */
  mayStorageBeErased: boolean;
}

export interface UiState extends HostState, RunUiState {
  frameRate: { perSecond: number; worstMilliseconds: number } | null;
}

export type UiStore = StoreApi<UiState>;

export function createUiStore(content: Content): UiStore {
  return createStore<UiState>(() => ({
    screen: 'loading',
    isSettingsOpen: false,
    isMapOpen: false,
    benchmarkScreen: null,
    roomScreen: null,
    roomMenu: null,
    titlePage: null,
    loading: { share: 0, label: 'Raising the tent', actIndex: null },
    loadingTimings: [],
    selectedPerformer: defaultPerformer(content),
    selectedTier: 1,
    selectedMode: 'show',
    glyphs: { device: 'keyboard', labels: { ...byAction(() => ''), move: '', look: '' } },
    notices: [],
    caption: null,
    runResults: null,
    resumeProblem: null,
    mayStorageBeErased: false,
    frameRate: null,
    ...createRunUiState(),
  }));
}
