import { AudioSystem } from '../../src/audio/audio-system';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { createCommand } from '../../src/sim/command';
import { startRun, stepRun } from '../../src/sim/headless';
import { viewRun } from '../../src/sim/read';
import { contentWith } from '../support/content';

export const content = contentWith();

/** Writes down what it is asked to do, on a clock that the test moves. */
export class FakePlayer {
  state = 'running';
  nowSeconds = 100;
  faders = {};
  started = [];
  loaded = new Set();
  loadOrder = [];
  mostAtOnce = 0;

  load({ source, takes }) {
    const id = source.id ?? source.music?.id ?? source.path;
    const seconds = source.recipe?.seconds ?? 1;
    this.loadOrder.push(id);
    if (id.includes('missing')) return Promise.reject(new Error('404'));
    this.loaded.add(id);
    return Promise.resolve({
      seconds,
      decodedBytes: seconds * takes,
      unload: () => this.loaded.delete(id),
      start: (take, shape) => {
        const playing = { id, take, ...shape, isMusic: source.type === 'music', at: this.nowSeconds, until: Infinity };
        this.started.push(playing);
        this.mostAtOnce = Math.max(this.mostAtOnce, this.sounding().length);
        return {
          adjust: (next) => Object.assign(playing, next),
          stop: (fadeSeconds) => (playing.until = Math.min(playing.until, this.nowSeconds + fadeSeconds)),
        };
      },
    });
  }

  setFader(fader, level) {
    this.faders[fader] = level;
  }

  resume() {
    this.state = 'running';
  }

  /** Started and not yet stopped. */
  sounding(id?) {
    return this.started.filter((playing) => playing.until > this.nowSeconds && (!id || playing.id === id));
  }

  startsOf(id) {
    return this.started.filter((playing) => playing.id === id);
  }
}

export const allSoundsOf = ({ sounds }) => new Set(sounds.list.map(({ id }) => id));

export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** The real simulation and the real audio system, with a fake player. */
export class Show {
  player = new FakePlayer();
  captions = [];
  scene = 'play';
  heading = 0;

  constructor(
    readonly shown = content,
    setup = {},
  ) {
    const defaults = { seed: '1', performer: 'juggler', tier: 1, pool: 'full', isInvulnerable: true };
    this.world = startRun(shown, { ...defaults, ...setup });
    this.view = viewRun(this.world);
    this.audio = new AudioSystem(shown, this.player, (text) => this.captions.push(text));
  }

  static async open(shown = content, setup = {}) {
    const show = new Show(shown, setup);
    await show.audio.keepSounds(allSoundsOf(shown));
    show.frame();
    await settle();
    return show;
  }

  frame() {
    this.player.nowSeconds += SECONDS_PER_TICK;
    this.audio.update({ world: this.view, scene: this.scene, heading: this.heading });
    this.world.events.length = 0;
  }

  /** Frames with no ticks, as in a menu. */
  wait(frames) {
    for (let i = 0; i < frames; i++) this.frame();
  }

  play(ticks, command = {}) {
    for (let i = 0; i < ticks; i++) {
      stepRun(
        this.world,
        this.world.players.map(() => ({ ...createCommand(), choice: 0, ...command })),
      );
      this.frame();
    }
  }

  cheat(name, amount?, command = {}) {
    this.play(1, { ...command, cheats: [{ name, amount }] });
  }

  /** An event at a place relative to the Performer. */
  emit(type, { x = 0, z = 0, ...fields } = {}) {
    const { motor } = this.world.players[0];
    this.world.events.push({ type, owner: 0, x: motor.x + x, y: motor.y, z: motor.z + z, ...fields });
  }
}
