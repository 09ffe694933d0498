import { describeEntry } from '../../src/save/career/credit';
import { summarise } from '../../src/save/replay/ghost';
import { Recorder } from '../../src/save/replay/recorder';
import { packReplay, unpackReplay } from '../../src/save/replay/replay';
import { parseReplay, printReplay } from '../../src/save/replay/replay-file';
import { ReplayPlayer } from '../../src/save/replay/replay-player';
import { judge } from '../../src/save/replay/verdict';
import { createPapers, noteArrival } from '../../src/save/run/run-record';
import { startRun, stepRun } from '../../src/sim/headless';
import { isOver } from '../../src/sim/state/run';
import { SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { setupOf } from '../support/stage';

/** A headless run that is recorded as the game records one. */
export class RecordedRun {
  constructor(world, papers = createPapers()) {
    Object.assign(this, { world, papers, recorder: new Recorder(world, papers) });
    this.arrive();
  }

  static start(setup = {}) {
    return new RecordedRun(startRun(SHIPPED, setupOf(setup)));
  }

  /** Nonsense at every player's controls. `afterStep` sees the world. */
  play(steps, seed = 'monkey', cheats = [], afterStep = () => {}) {
    const monkey = createMonkey(seed, cheats);
    for (let step = 0; step < steps && !isOver(this.world); step++) {
      this.step(this.world.players.map(monkey));
      afterStep(this.world);
    }
    return this;
  }

  step(commands) {
    this.recorder.record(commands);
    stepRun(this.world, commands);
    this.world.events.length = 0;
    this.arrive();
  }

  arrive() {
    if (noteArrival(this.papers, this.world, undefined)) this.recorder.flush();
  }

  ghost() {
    const entry = describeEntry(this.world, this.papers, undefined, 1000);
    return { ...summarise(this.world, entry, 0), track: this.recorder.track };
  }

  async file() {
    return printReplay(await packReplay(this.ghost(), await this.recorder.finish()));
  }
}

export const openFile = async (text, content = SHIPPED) => unpackReplay(content, await parseReplay(text));

export async function playThrough({ ghost, action }) {
  const player = await ReplayPlayer.start(SHIPPED, action);
  while (!player.isDone) {
    player.passIntermission();
    player.step();
    player.world.events.length = 0;
  }
  return { world: player.world, verdict: judge(player, ghost, action) };
}
