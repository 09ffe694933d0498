// Everything about replays that the title does not need: reading files and links, their details, and the viewer.
import { h, type VNode } from 'preact';
import { ticksOf } from '../../core/time';
import { cleanName, type Ghost, isSolo } from '../../save/replay/ghost';
import { readGhostLink, writeGhostLink } from '../../save/replay/ghost-link';
import { checkStoredReplay, type PackedReplay, unpackReplay } from '../../save/replay/replay';
import { ReplayError } from '../../save/replay/replay-error';
import { parseReplay, printReplay, refuseOversizedReplay } from '../../save/replay/replay-file';
import { replayIdOf, type StoredGhost } from '../../save/replay/replay-library';
import { listMissingTerms } from '../../save/strangers-setup';
import { formatFileDay } from '../../ui/format';
import { LinkSheet, ReplaySheet } from '../../ui/replay/replay-sheet';
import { ProblemNotice } from '../../ui/replay/problem-notice';
import { ShareScreen } from '../../ui/replay/share-screen';
import type { FileActions } from '../../ui/replay/viewer-actions';
import { ViewerScreen } from '../../ui/replay/viewer-screen';
import { downloadJson } from '../../ui/sharing';
import { BackgroundCheck } from './background-check';
import { ReplayViewer } from './replay-viewer';
import type { OpenedReplay, Replays } from './replays';

const LAST_TICKS = ticksOf(10);

interface Layer {
  screen: VNode<never>;
  /** What had the focus before it. */
  opener: Element | null;
  onClose: (() => void) | undefined;
}

export class ReplayScreens {
  viewer: ReplayViewer | undefined;
  /** The last is on show. */
  private readonly layers: Layer[] = [];

  constructor(private readonly replays: Replays) {}

  /** A refusal is told to the player. */
  async attempt(job: (screens: this) => Promise<void> | void): Promise<void> {
    try {
      await job(this);
    } catch (error) {
      this.tell(error);
    }
  }

  async readStored(id: string): Promise<OpenedReplay> {
    const stored = await this.replays.parts.library.read(id);
    if (stored === undefined) {
      this.replays.refresh();
      throw new ReplayError('This replay has rolled off, or has been deleted in another tab.');
    }
    const isForeign = this.replays.state.getState().listings.some((each) => each.id === id && each.isForeign);
    return this.unpack(await checkStoredReplay(stored), isForeign);
  }

  async readFile(file: Blob): Promise<OpenedReplay> {
    refuseOversizedReplay(file.size);
    return this.unpack(await parseReplay(await file.text()), true);
  }

  /** `forget` takes the link out of the address, once it has been answered. */
  async openLink(text: string, forget: () => void): Promise<void> {
    this.closeAll();
    try {
      const ghost = await readGhostLink(text);
      this.push(h(LinkSheet, { ghost, race: this.raceAction(ghost), close: this.close }), forget);
    } catch (error) {
      this.tell(error, forget);
    }
  }

  showDetails(replay: OpenedReplay): void {
    const { ghost, action } = replay;
    const check = action && new BackgroundCheck(this.replays.parts.content, ghost, action);
    const id = replayIdOf(ghost.entry);
    const props = {
      ...this.fileActions(replay),
      ghost,
      isForeign: replay.isForeign,
      check: check?.state,
      watch: check ? () => this.watch(replay, 'start', check) : undefined,
      race: this.raceAction(ghost, () => check?.state.getState().verdict?.isVerified === true),
      share: replay.isForeign || !isSolo(ghost.entry.setup) ? undefined : () => this.share(ghost, null),
      remove: () => void this.replays.write((library) => library.remove(id)).then(this.close),
      close: this.close,
    };
    this.push(h(ReplaySheet, props), () => check?.stop());
  }

  /** Whatever is on show is set aside, and comes back afterwards. */
  watch(replay: OpenedReplay, from: 'start' | 'last-seconds', sharedCheck?: BackgroundCheck): void {
    const { parts } = this.replays;
    const { content, flow, autosaver, store, view } = parts;
    const { ghost, action, keyframes } = replay;
    if (!action) return this.showDetails(replay);
    const { scene, run } = flow;
    // The player may have begun another run while this was fetched.
    if (!scene || this.viewer || (run && !run.isOver)) return;
    const { titlePage } = store.getState();
    const check = sharedCheck ?? new BackgroundCheck(content, ghost, action);
    const resumeSaving = autosaver.setAside();
    const viewer = new ReplayViewer(parts, { ...replay, action }, check, (error) => {
      this.close();
      this.tell(error);
    });
    // A troupe's next run can take the stage at any moment.
    const isUpstaged = (): boolean => flow.scene !== scene && !flow.scene?.playback;
    const unsubscribe = flow.subscribe(() => isUpstaged() && this.closeAll());
    const putBack = async (): Promise<void> => {
      unsubscribe();
      viewer.close();
      this.viewer = undefined;
      if (!sharedCheck) check.stop();
      if (isUpstaged()) return;
      const shown = flow.scene!.world.state;
      const isSameArena =
        flow.screen !== 'loading' && (flow.scene === scene || run?.world.state.act.index === shown.act.index);
      if (isSameArena) view.cutTo(scene.runView);
      resumeSaving();
      flow.swapScene(scene, !isSameArena);
      await flow.whenLoaded();
      if (flow.scene === scene) store.setState({ titlePage });
    };
    this.viewer = viewer;
    const props = { ...this.fileActions(replay), viewer, ghost, check: check.state, close: this.close };
    this.push(h(ViewerScreen, props), () => void putBack());
    // Just after Continue, there is less to go back to at once.
    const earliest = keyframes?.at(0)?.state.tick ?? 0;
    viewer.seekTo(from === 'start' ? 0 : Math.max(viewer.lastTick - LAST_TICKS, earliest));
  }

  share(ghost: Ghost, race: StoredGhost | null): void {
    const { playerName } = this.replays.parts;
    const writeLink = (name: string): Promise<string> => {
      playerName.write(cleanName(name));
      return writeGhostLink(location.origin + location.pathname, { ...ghost, name: cleanName(name) });
    };
    const rival = race?.role === 'rival' ? race.ghost : undefined;
    this.push(h(ShareScreen, { ghost, rival, firstName: playerName.read(), writeLink, close: this.close }));
  }

  private readonly close = (): void => {
    const layer = this.layers.pop();
    this.replays.state.setState({ screen: this.layers.at(-1)?.screen ?? null });
    layer?.onClose?.();
    // Once it is no longer covered.
    requestAnimationFrame(() => layer?.opener instanceof HTMLElement && layer.opener.focus({ preventScroll: true }));
  };

  private closeAll(): void {
    for (const layer of this.layers) layer.opener = null;
    while (this.layers.length > 0) this.close();
  }

  private push<Props>(screen: VNode<Props>, onClose?: () => void): void {
    this.layers.push({ screen: screen as VNode<never>, opener: document.activeElement, onClose });
    this.replays.state.setState({ screen });
  }

  private tell(error: unknown, onClose?: () => void): void {
    if (!(error instanceof ReplayError)) console.error(error);
    const message = error instanceof ReplayError ? error.message : 'This could not be read.';
    this.push(h(ProblemNotice, { message, close: this.close }), onClose);
  }

  private async unpack(packed: PackedReplay, isForeign: boolean): Promise<OpenedReplay> {
    return { ...(await unpackReplay(this.replays.parts.content, packed)), packed, isForeign };
  }

  private fileActions({ packed, isForeign }: OpenedReplay): FileActions {
    const { replays } = this;
    const id = replayIdOf(packed.entry);
    return {
      id,
      setKept: (isKept) =>
        void replays.write(async (library) => {
          if (!(await library.add(packed, { addedAt: Date.now(), isKept, isForeign })))
            await library.setKept(id, isKept);
        }),
      saveFile() {
        const text = printReplay(isForeign ? packed : { ...packed, name: replays.parts.playerName.read() });
        const name = `circussy-one-replay-${formatFileDay(packed.entry.endedAt)}.json`;
        downloadJson(name, text);
      },
    };
  }

  /** Undefined for a run that cannot be played here. */
  private raceAction(ghost: Ghost, isVerified = (): boolean => false): (() => void) | undefined {
    const { replays } = this;
    const { content, actions } = replays.parts;
    const { setup } = ghost.entry;
    if (!isSolo(setup) || listMissingTerms(content, setup).length > 0) return undefined;
    return () => {
      const rival = (replays.rival = { ghost, isVerified: isVerified() });
      void replays.write((library) => library.takeOnRival(ghost, rival.isVerified));
      this.closeAll();
      actions.startOnTerms(setup);
    };
  }
}
