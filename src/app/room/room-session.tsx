// The page's stay in one room. It puts the client's run on stage, and tells the client what the player is doing.
import type { VNode } from 'preact';
import { createStore } from 'zustand/vanilla';
import type { Status } from '../../../bin/relay/wire.js';
import type { HeldRun, SavedCopy } from '../../net/held-run';
import { packPacks } from '../../net/pack-parcel';
import { REFUSALS } from '../../net/refusals';
import { connectBy } from '../../net/relay-connection';
import { type RelaySetting, withRoom } from '../../net/room-address';
import { RoomClient } from '../../net/room-client';
import { passIntermission, stepRun } from '../../sim/headless';
import { flashNotice, setNotice } from '../../ui/notices';
import { LobbyScreen } from '../../ui/room/lobby';
import type { RoomActions, RoomView } from '../../ui/room/room-actions';
import { RoomMenu, TroupeScreen } from '../../ui/room/room-menu';
import { LeftRoomQuestion } from '../../ui/room/room-questions';
import { downloadJson } from '../../ui/sharing';
import { LobbyChoices } from './lobby-choices';
import { addressOf, invitationTo, readPackChoice } from './room-links';
import { keepDesyncReport, keepTabKey, readDesyncReports } from './room-memory';
import { keepHostPacks } from './room-packs';
import type { RoomParts } from './room-parts';
import { RoomRun } from './room-run';
import { copyOfSaved, findPapers } from './room-saves';
import { describeDelay, fitName, listNames, viewRoom } from './room-view';

const POLL_MILLISECONDS = 100;

export interface SessionOptions {
  code: string;
  setting: RelaySetting;
  key: string;
  mayReplace: boolean;
  saved: SavedCopy | undefined;
  /** The record of a saved run that goes on changed. It stays as it was. */
  keptName: string | undefined;
  /** Goes on with the saved run, and without the relay. */
  playAlone: (() => void) | undefined;
}

export class RoomSession implements RoomActions {
  readonly state;
  readonly invitation;
  readonly client: RoomClient;
  private run: RoomRun | undefined;
  /** The latest copy that has been put on stage, or is about to be. */
  private staged: HeldRun | undefined;
  private readonly names: string[] = [];
  private readonly own = { packNote: '', isTroupeOpen: false };
  private readonly choices: LobbyChoices;
  private stops: (() => void)[] = [];
  private readonly lobby = (<LobbyScreen room={this} />);
  private readonly troupe = (<TroupeScreen room={this} />);

  constructor(
    private readonly parts: RoomParts,
    private readonly options: SessionOptions,
  ) {
    const { content, playerName, runFactory, runningPacks, store } = parts;
    const { code, setting, key, mayReplace, saved } = options;
    this.choices = new LobbyChoices(parts);
    this.invitation = invitationTo(code, setting.site);
    this.client = new RoomClient({
      content,
      connect: connectBy(() => new WebSocket(withRoom(setting.relay, code))),
      now: () => performance.now(),
      key,
      mayReplace,
      saved,
      profile: {
        name: fitName(playerName.read()),
        performer: runFactory.allowedPerformer(store.getState().selectedPerformer),
      },
      terms: this.choices.terms,
      packPacks: () => packPacks(runningPacks),
    });
    this.state = createStore<RoomView>(() => this.view());
  }

  open(): void {
    const { client, parts } = this;
    history.replaceState(null, '', addressOf(this.options.code, readPackChoice()));
    client.listener = {
      onChange: () => this.refresh(),
      onTurn: () => this.noteTurn(),
      onPacks: (bytes) => void this.takePacks(bytes),
      onDesync(report) {
        keepDesyncReport(parts.records, report);
        flashNotice(parts.store, 'desync');
      },
    };
    const timer = setInterval(() => this.poll(), POLL_MILLISECONDS);
    this.stops = [
      () => clearInterval(timer),
      parts.flow.subscribe(() => this.refresh()),
      parts.store.subscribe((now, before) => this.choices.sendChanges(client, now, before)),
    ];
    parts.store.setState({ roomMenu: <RoomMenu room={this} />, selectedPerformer: client.profile.performer });
    parts.flow.openMenu('select');
    client.poll();
  }

  setName(name: string): void {
    this.parts.playerName.write(name);
    this.client.setProfile({ ...this.client.profile, name: fitName(name) }, this.client.isReady);
  }

  setSeed(seed: string): void {
    this.choices.seed = seed;
    this.client.setTerms(this.choices.terms);
  }

  setReady(isReady: boolean): void {
    this.client.setProfile(this.client.profile, isReady);
  }

  start(): void {
    this.client.start();
  }

  kick(id: string): void {
    this.client.kick(id);
  }

  matchPacks(): void {
    if (!this.client.room?.terms?.packs.length) return location.assign(addressOf(this.options.code, 'off'));
    this.client.fetchPacks();
    this.change({ packNote: 'Fetching the packs…' });
  }

  retryAct(): void {
    const opened = this.parts.autosaver.openCheckpoint()?.opened;
    if (opened?.papers.room) this.client.resume(copyOfSaved(opened, opened.papers.room));
  }

  backToLobby(): void {
    const { actions, flow } = this.parts;
    if (this.client.run === this.staged) this.client.run = undefined;
    this.run = this.staged = undefined;
    actions.open(undefined);
    flow.openMenu('select');
  }

  showTroupe(isTroupeOpen: boolean): void {
    this.change({ isTroupeOpen });
  }

  saveDesyncReports(): void {
    const text = JSON.stringify(readDesyncReports(this.parts.records), null, 2);
    downloadJson('circussy-one-desyncs.json', text);
  }

  playAlone(): void {
    this.close();
    this.options.playAlone?.();
  }

  /** A run that is not over stays saved. */
  leave(): void {
    const { actions, flow } = this.parts;
    const isOnStage = this.run !== undefined && flow.run === this.run;
    this.close();
    if (isOnStage) actions.open(undefined);
    else flow.openMenu('title');
    if (this.client.refusal) return this.tellRefusal(REFUSALS[this.client.refusal]);
    this.returnToOwnPacks();
  }

  private close(): void {
    const { store } = this.parts;
    for (const stop of this.stops.splice(0)) stop();
    this.client.listener = {};
    this.client.close();
    this.run = this.staged = undefined;
    store.setState({ roomScreen: null, roomMenu: null });
    setNotice(store, 'room', false);
    history.replaceState(null, '', addressOf(null, readPackChoice()));
  }

  private tellRefusal(message: string): void {
    const { store } = this.parts;
    const close = (): void => {
      store.setState({ roomScreen: null });
      this.returnToOwnPacks();
    };
    store.setState({ roomScreen: <LeftRoomQuestion cause={message} close={close} /> });
  }

  private returnToOwnPacks(): void {
    if (readPackChoice() === 'host')
      void this.parts.repository.whenIdle().then(() => location.assign(addressOf(null, null)));
  }

  private poll(): void {
    this.client.poll();
    const isPlaying = this.run !== undefined && !this.run.isOver;
    const delay = isPlaying ? describeDelay(this.client, this.parts.flow.screen) : undefined;
    setNotice(this.parts.store, 'room', delay !== undefined, delay);
    // This copy stays saved.
    if (isPlaying && this.client.hasRoomMovedOn) this.backToLobby();
  }

  /** A hidden page draws no frames, but still hears the relay. It keeps up, so that it can hand the run on. */
  private noteTurn(): void {
    const { flow } = this.parts;
    if (this.client.run !== this.staged) return this.refresh();
    if (!document.hidden || !this.run) return;
    for (let ticks = 0; ticks < 2 && flow.screen !== 'loading'; ticks++) flow.tick();
    if (flow.screen !== 'loading') this.run.world.events.length = 0;
  }

  private refresh(): void {
    const { client, parts, run } = this;
    const { flow, store } = parts;
    // A replay from the end screen comes back to it.
    if (flow.scene?.playback) return;
    if (client.refusal || flow.run !== run) return this.leave();
    if (client.id) keepTabKey(this.options.code, client.key);
    if (client.run && client.run !== this.staged && client.isInStep) this.takeRun(client.run);
    if (run && run.held === client.run) {
      const papers = parts.autosaver.current?.papers;
      if (papers?.room) papers.room = { ...papers.room, run: run.held.info };
      this.names.splice(0, Infinity, ...listNames(parts.content, run.held.info.seats));
      client.setStatus(this.readStatus());
    }
    this.choices.inheritTerms(client);
    this.own.isTroupeOpen &&= flow.screen === 'paused';
    this.state.setState(this.view());
    const roomScreen = this.chooseScreen();
    if (roomScreen !== store.getState().roomScreen) store.setState({ roomScreen });
  }

  private chooseScreen(): VNode | null {
    if (this.run) return this.own.isTroupeOpen ? this.troupe : null;
    return this.parts.flow.screen === 'loading' ? null : this.lobby;
  }

  private readStatus(): Status {
    const { screen } = this.parts.flow;
    return screen === 'loading' ? 'loading' : screen === 'playing' ? 'here' : 'away';
  }

  private takeRun(held: HeldRun): void {
    const { client } = this;
    const { lockstep } = held;
    const { world } = lockstep;
    // Until a step has seated a newcomer there is nobody to show the run for.
    while (!client.isSeated && lockstep.backlog.length > 0 && ['playing', 'intermission'].includes(world.state.phase)) {
      passIntermission(world);
      lockstep.playBacklog({ play: (commands) => stepRun(world, commands) }, 1);
      world.events.length = 0;
    }
    if (!client.isSeated) return;
    this.staged = held;
    void this.stage(held);
  }

  private async stage(held: HeldRun): Promise<void> {
    const { client, parts } = this;
    const { autosaver, flow, runFactory } = parts;
    const room = { code: this.options.code, key: client.key, seat: held.seat, run: held.info, packs: readPackChoice() };
    const { papers, formerName } = await findPapers(parts, held, room, this.options.keptName);
    if (this.staged !== held) return;
    const { saved } = this.options;
    // As Continue does alone, it waits for the player. So does a mended run that was paused.
    const startsPaused = this.run ? flow.screen === 'paused' : saved?.world === held.lockstep.world;
    const source = runFactory.createLocalSource(`${held.lockstep.world.state.setup.seed}/${held.seat}`);
    this.run = new RoomRun(client, held, source, this.names);
    autosaver.track(this.run, papers, formerName);
    held.papers = autosaver.current?.papers ?? held.papers;
    flow.setScene(this.run, startsPaused);
  }

  private async takePacks(bytes: Uint8Array | undefined): Promise<void> {
    const unfetched = ['The packs could not be fetched. Try again.'];
    if (bytes) this.change({ packNote: 'Checking the packs…' });
    const [refusal] = bytes
      ? await keepHostPacks(this.parts, this.options.code, bytes).catch(() => unfetched)
      : unfetched;
    if (refusal) this.change({ packNote: refusal });
    else if (this.stops.length > 0) location.assign(addressOf(this.options.code, 'host'));
  }

  private change(changes: Partial<RoomSession['own']>): void {
    Object.assign(this.own, changes);
    if (this.stops.length > 0) this.refresh();
  }

  private view(): RoomView {
    const { client, own, options, parts } = this;
    return {
      ...viewRoom(parts.content, client),
      packNote: own.packNote,
      hasLostLine: client.connection.hasFailed,
      canPlayAlone: options.playAlone !== undefined && client.run?.isSaved === true && client.connection.hasFailed,
      hasDesyncReports: readDesyncReports(parts.records).length > 0,
    };
  }
}
