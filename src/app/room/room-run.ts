import type { HeldRun } from '../../net/held-run';
import type { LockstepHost } from '../../net/lockstep';
import { Prediction } from '../../net/prediction';
import type { RoomClient } from '../../net/room-client';
import type { Cheat, Command } from '../../sim/command';
import { isOnStage, type RunView } from '../../sim/read';
import { type CommandSource, seatAmongAbsent } from '../flow/command-source';
import { Run } from '../flow/run';

/** A run whose steps come from the relay. The local source's commands go there, and are shown at once by prediction. */
export class RoomRun extends Run {
  override readonly runView: RunView;
  private readonly prediction: Prediction;
  private readonly cheats: Cheat[] = [];
  private hasTicked = false;
  /** Interact, in the latest command made and in the latest confirmed. */
  private readonly interact = { isMade: false, isConfirmed: false };
  private readonly host: LockstepHost = {
    decide: (command) => this.decide(command),
    play: (commands) => {
      this.interact.isConfirmed = commands[this.held.seat]?.interactHeld ?? false;
      this.play(commands);
    },
  };

  constructor(
    private readonly client: RoomClient,
    readonly held: HeldRun,
    source: CommandSource,
    names: readonly string[],
  ) {
    super(held.lockstep.world, ...seatAmongAbsent(source, held.seat, held.lockstep.world.players.length));
    this.prediction = new Prediction(this.world, held.seat, names);
    this.runView = this.prediction.view;
  }

  override get sharedSpeed(): number {
    return this.held.lockstep.speed;
  }

  override get isStill(): boolean {
    return !this.hasTicked;
  }

  override tick(): void {
    const { client, held, prediction, world } = this;
    const { tick } = world.state;
    const firstEvent = world.events.length;
    const hasCommand = held.lockstep.tick(this.host, client.run === held && client.isActing && !this.isOver);
    this.hasTicked = world.state.tick !== tick;
    prediction.update(held.lockstep.unconfirmed);
    prediction.dropConfirmedEvents(firstEvent);
    if (hasCommand) prediction.raiseEvents();
  }

  override cheat(cheat: Cheat): void {
    if (this.client.isHost) this.cheats.push(cheat);
  }

  private decide(command: Command): void {
    this.source.decide(this.viewWithHold(), command);
    this.interact.isMade = command.interactHeld;
    // One at a time, so that a turn has room for them. Off stage they would do nothing.
    command.cheats = this.client.isHost && isOnStage(this.player) ? this.cheats.splice(0, 1) : [];
  }

  /** Interact as a toggle keeps a hold going only while there is one, so one that is on its way must count. */
  private viewWithHold(): RunView {
    const { runView, interact } = this;
    const { interaction } = runView.player;
    const isHolding = interact.isMade && (interaction.isHolding || !interact.isConfirmed);
    if (isHolding === interaction.isHolding || this.source.makesOwnChoices) return runView;
    const player = { ...runView.player, interaction: { ...interaction, isHolding } };
    return Object.create(runView, { player: { value: player } }) as RunView;
  }
}
