import { defaultPerformer } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import type { SaveState } from '../../save/save-repository';
import type { Arena } from '../../sim/arena/arena';
import { type Command, setAim, setMove } from '../../sim/command';
import { createWorld } from '../../sim/create-world';
import type { RunView } from '../../sim/read';
import { beginAct, billAct } from '../../sim/run/act-change';
import type { Player } from '../../sim/state/player';
import type { BillTerms, RunMode } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import type { UiState } from '../../ui/store';
import type { Pose } from '../../view/camera/poses';
import { botSource, type CommandSource } from '../flow/command-source';
import type { Menu } from '../flow/game-flow';
import { Run } from '../flow/run';
import { stagedSetup } from '../flow/staged-setup';
import { TitleBackdrop } from '../flow/title-backdrop';
import type { GameParts } from './scenario';

export interface RunOpening {
  performer?: string;
  /** Their Performers. They stand still until `setPartnerScript`. */
  partners?: readonly string[];
  /** Counted from 0. */
  actIndex?: number;
  seed?: string;
  /** In place of the one that the seed would give. */
  arena?: Arena;
  /** In place of the Act's usual one. */
  bill?: BillTerms;
  /** As a real run does. Otherwise each Act has its usual bill, and one door. */
  drawsBills?: boolean;
  mode?: RunMode;
  /** Its Acts, bills and house rules. The other terms are as given here. */
  challenge?: string;
  /** Counted from 1. */
  tier?: number;
  /** Without it the stage is empty, but for guards and the schedule's arrivals. */
  hasOpeningWave?: boolean;
}

export type Script = (command: Command, world: World, player: Player) => void;

/** Long enough for the Act's entrance and its banner to be over. */
const OPENING_SECONDS = 5;
const GATHERING_SECONDS = 3;

/** The API with which a scenario controls the running game. */
export class ScenarioDriver {
  private partnerScript: Script | undefined;

  constructor(private readonly parts: GameParts) {}

  get content(): Content {
    return this.parts.content;
  }

  get world(): World {
    return this.run.world;
  }

  get player(): Player {
    return this.run.player;
  }

  get runView(): RunView {
    return this.run.runView;
  }

  private get run(): Run {
    const { run } = this.parts.flow;
    if (!run) throw new Error('A scenario must open a run before it directs one.');
    return run;
  }

  /** An invulnerable Performer, standing in the middle of the ring, a few seconds into the Act. */
  async openRun({
    performer = defaultPerformer(this.content),
    partners,
    actIndex,
    seed = '1',
    mode = 'show',
    challenge,
    tier = 1,
    arena,
    bill,
    drawsBills = false,
    hasOpeningWave = false,
  }: RunOpening = {}): Promise<void> {
    const { flow, content } = this.parts;
    const setup = stagedSetup({
      seed,
      performer,
      tier,
      mode,
      hasUsualBills: !drawsBills,
      ...(partners && { partners }),
    });
    const world = createWorld(content, challenge === undefined ? setup : { ...setup, challenge });
    if (actIndex !== undefined) billAct(world, actIndex);
    billAct(world, world.state.act.index, { ...world.state.act.bill, ...bill });
    // The wave comes on the Act's first tick.
    if (!hasOpeningWave) world.state.act.ticks = 1;
    if (arena) beginAct(world, arena);
    flow.setScene(
      new Run(
        world,
        this.scripted(world, () => undefined),
        ...(partners ?? []).map(() => this.scripted(world, (...given) => this.partnerScript?.(...given))),
      ),
    );
    await this.play(SECONDS_PER_TICK);
    this.idle(OPENING_SECONDS);
    this.aimCamera(0);
  }

  async openMenu(menu: Menu, performer = defaultPerformer(this.content)): Promise<void> {
    const { flow, content, store } = this.parts;
    store.setState({ selectedPerformer: performer });
    flow.setScene(new TitleBackdrop(content, performer));
    flow.openMenu(menu);
    await flow.whenLoaded();
    this.idle(GATHERING_SECONDS);
  }

  /** The script fills in each tick's command, which starts as standing still and taking the first card. */
  setScript(script: Script): void {
    this.run.source = this.scripted(this.world, script);
  }

  setPartnerScript(script: Script): void {
    this.partnerScript = script;
  }

  setSource(source: CommandSource): void {
    this.run.source = source;
  }

  holdInteract(): void {
    this.setScript((command) => (command.interactHeld = true));
  }

  handToPlayer(): void {
    this.run.source = this.parts.runFactory.human;
  }

  handToBot(): void {
    // Not marked as a bot's run, so that the scenario still aims the camera.
    this.run.source = { ...botSource('expert', this.world.state.setup.seed), bot: undefined };
  }

  /** From here on, cards and reveals wait on screen. */
  waitAtChoices(): void {
    this.run.source = { ...this.run.source, makesOwnChoices: false };
  }

  /** Answers the screen that is waiting. */
  choose(index: number): void {
    this.parts.flow.choose(index);
  }

  /** It takes effect on the next tick. */
  cheat(name: string, amount?: number): void {
    this.run.cheat({ name, amount });
  }

  play(seconds: number): Promise<void> {
    return this.parts.fastForward.runTicks(ticksOf(seconds));
  }

  /** Plays until the test passes, which it must within the limit. */
  async playUntil(isDone: (run: RunView) => boolean, limitSeconds: number): Promise<void> {
    for (let ticks = 0; !isDone(this.runView); ticks++) {
      if (ticks > ticksOf(limitSeconds)) throw new Error(`The awaited moment did not come within ${limitSeconds} s.`);
      await this.parts.fastForward.runTicks(1);
    }
  }

  /** Advances the view and the interface without ticking the run. */
  idle(seconds: number): void {
    this.parts.fastForward.idle(ticksOf(seconds));
  }

  pause(): void {
    this.parts.flow.pause();
  }

  openMap(): void {
    this.parts.flow.toggleMap();
  }

  /** Sets interface state that is brief or has no action. */
  setInterface(state: Partial<UiState>): void {
    this.parts.store.setState(state);
  }

  /** Shown in place of the player's own, and never written. */
  async showSave(state: Partial<SaveState>): Promise<void> {
    await this.parts.repository.whenIdle();
    this.parts.repository.state.setState(state);
  }

  /** The game's own camera. */
  aimCamera(heading: number, pitchDegrees?: number): void {
    this.parts.view.camera.aim(heading, pitchDegrees);
    this.parts.view.camera.settle();
  }

  /** Turns the game's own camera from the Performer toward this body. */
  aimCameraAt(entity: number): void {
    const { Body } = this.world.components;
    const { motor } = this.player;
    this.aimCamera(Math.atan2(Body.x[entity] - motor.x, Body.z[entity] - motor.z));
  }

  /** A fixed camera with the interface hidden, for as long as this run is being played or this title is shown. */
  fixCamera(pose: Pose): void {
    const { view, overlay, flow } = this.parts;
    const { scene } = flow;
    view.camera.fixPose(pose);
    overlay.style.opacity = '0';
    const unsubscribe = flow.subscribe(() => {
      if (flow.scene === scene && (flow.screen === 'playing' || flow.screen === 'title')) return;
      view.camera.fixPose(null);
      overlay.style.opacity = '';
      unsubscribe();
    });
  }

  private scripted(world: World, script: Script): CommandSource {
    const { camera } = this.parts.view;
    return {
      makesOwnChoices: true,
      decide({ player }, command) {
        setMove(command, 0, 0);
        setAim(command, camera.heading);
        command.jumpPressed = command.jumpHeld = command.slideHeld = command.interactHeld = false;
        command.choice = 0;
        command.offer = player.troupe.offerNumber;
        script(command, world, world.players[player.index]);
      },
    };
  }
}
