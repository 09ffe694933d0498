import type { Object3D } from 'three';
import type { Content } from '../../content/catalog';
import type { Costume } from '../../content/schemas/costume';
import type { Enemy } from '../../content/schemas/enemy';
import type { Wagon } from '../../content/schemas/wagon';
import { MAX_PLAYERS, type RunView } from '../../sim/read';
import type { Frame, ViewLayer } from '../layer';
import { BakedModels } from '../loading/baked-models';
import { listPlayerFrames } from '../player-frames';
import { registerShadowCasters } from '../render/shadow-map';
import type { Shading } from '../shading/shading';
import { AnimationClock } from './animation-clock';
import { CrossFades } from './cross-fades';
import { buildCrowdActing } from './crowd/crowd-acting';
import { buildCrowdKind, type CrowdKind } from './crowd/crowd-kinds';
import { CrowdRenderer } from './crowd/crowd-renderer';
import { Impostors } from './crowd/impostors';
import { LoadRenderer } from './crowd/load-renderer';
import { Beacons } from './drawing/beacons';
import { ModelBatches } from './drawing/model-batches';
import { EnemyAnimator } from './enemy-animator';
import { buildFan, FanRenderer, listFanKinds } from './fan-renderer';
import { buildGhostModel, GhostRenderer, type GhostSource } from './ghost-renderer';
import { Hangings } from './hangings';
import { buildHeadliner, type HeadlinerRenderer } from './headliner-renderer';
import { buildLauncherKind, LauncherRenderer } from './launcher-renderer';
import { listParadePieces, ParadeRenderer } from './parade-renderer';
import { buildPerformerModel, type PerformerModel } from './performer/performer-model';
import { PerformerRenderer } from './performer/performer-renderer';
import { buildWornItem, listWearables } from './performer/worn-items';
import { buildPropModel } from './prop-model';
import { buildRewardKind, RewardRenderer } from './reward-renderer';

type ModelList = Pick<BakedModels<{ model: string }, unknown>, 'things' | 'at' | 'bakeAt' | 'bake' | 'keepOnly'>;

/** Draws everything that has a model: the Performers, the Headliners, the rewards and the crowd. */
export class CastLayer implements ViewLayer {
  readonly root: Object3D;
  costumesWorn: readonly Costume[] = [];
  wagonsOwned: readonly Wagon[] = [];
  ghost: GhostSource | undefined;
  private readonly batches: ModelBatches;
  private readonly clock = new AnimationClock();
  private readonly crossFades = new CrossFades(this.clock);
  private readonly animator = new EnemyAnimator(this.clock, this.crossFades);
  private readonly modelLists: ModelList[] = [];
  /** Baked only when they are drawn, since no run can say whether they will be. */
  private readonly lazyModelLists: ModelList[] = [];
  private readonly crowdKinds: BakedModels<Enemy, CrowdKind>;
  private readonly headlinerKinds: BakedModels<Enemy, HeadlinerRenderer>;
  private readonly wornItems: ModelList;
  private readonly impostors: Impostors;
  /** By seat. */
  private readonly performers: readonly PerformerRenderer[];
  private localSeat = 0;
  private readonly rewards: RewardRenderer;
  private readonly launchers: LauncherRenderer;
  private readonly loads: LoadRenderer;
  private readonly fans: FanRenderer;
  private readonly parade: ParadeRenderer;
  private readonly ghosts: GhostRenderer;
  private crowd: CrowdRenderer | undefined;
  private headliners: readonly HeadlinerRenderer[] = [];
  /** By index in the bestiary: 1 once it is known to be baked. */
  private readonly bakedEnemies: Uint8Array;
  private haveModelsChanged = false;

  constructor(
    private readonly content: Content,
    shading: Shading,
  ) {
    const batches = (this.batches = new ModelBatches(shading));
    this.root = batches.root;
    this.bakedEnemies = new Uint8Array(content.bestiary.list.length);
    this.impostors = new Impostors(batches);
    const beacons = batches.add(new Beacons(shading));
    const hangings = new Hangings(batches);

    const crowd = [...content.enemies.list, ...content.elites.list];
    this.crowdKinds = this.addModels(crowd, (enemy) => buildCrowdKind(content, enemy, batches));
    this.headlinerKinds = this.addModels<Enemy, HeadlinerRenderer>(content.headliners.list, (enemy) =>
      buildHeadliner(content, enemy, batches, this.crowdKinds),
    );
    const wornItems = this.addModels(listWearables(content), (item) => buildWornItem(content, item, batches));
    const rewards = this.addModels(content.rewards.list, (reward) => buildRewardKind(content, reward, batches));
    const launchers = this.addModels(content.launchers.list, (each) => buildLauncherKind(content, each, batches));
    this.wornItems = wornItems;
    const modelOf = this.addPerformers();
    this.performers = Array.from(
      { length: MAX_PLAYERS },
      (_, seat) => new PerformerRenderer((id) => modelOf(id, seat), wornItems, batches),
    );
    this.rewards = new RewardRenderer(rewards, batches, this.crossFades, beacons, hangings);
    this.launchers = new LauncherRenderer(launchers, batches, beacons, hangings);
    this.loads = new LoadRenderer(content, batches);
    const fans = this.addModels(listFanKinds(content), (kind) => buildFan(content, kind, batches));
    this.fans = new FanRenderer(content, fans, batches);
    const pieces = this.addModels(
      listParadePieces(content),
      ({ model }) => buildPropModel(content, model, batches, 2 * content.wagons.list.length),
      this.lazyModelLists,
    );
    this.parade = new ParadeRenderer(pieces, batches);
    this.ghosts = new GhostRenderer(
      this.addModels(
        content.performers.list,
        ({ model }) => buildGhostModel(content, model, batches),
        this.lazyModelLists,
      ),
    );
  }

  *build(models: ReadonlySet<string>): Generator<void> {
    const { content, batches } = this;
    if (!this.crowd) {
      // Worn items have a shader of their own, which loading compiles only if it finds one.
      if (this.wornItems.things.length > 0) yield* this.wornItems.bakeAt(0);
      const acting = yield* buildCrowdActing(content, batches);
      this.crowd = new CrowdRenderer(content, this.impostors.draw, batches, this.animator, acting);
    }
    for (const list of this.modelLists) yield* list.bake(models);
    this.adoptModels();
  }

  keepOnly(models: ReadonlySet<string>): void {
    for (const list of [...this.modelLists, ...this.lazyModelLists]) list.keepOnly(models);
    this.batches.keepOnly(models);
    this.bakedEnemies.fill(0);
  }

  reset(): void {
    this.clock.reset();
    this.crossFades.reset();
    for (const performer of this.performers) performer.reset();
    this.crowd?.reset();
    for (const headliner of this.headliners) headliner.reset();
  }

  update(frame: Frame): void {
    const { crowd, batches, clock } = this;
    if (!crowd) return;
    this.bakeUnforeseenEnemies(frame.world);
    this.adoptModels();
    clock.advance(frame);
    batches.frustum.update(frame.camera);
    batches.shading.uniforms.uClock.value = clock.seconds;
    batches.shading.uniforms.uPerformer.value.copy(frame.playerPosition).y +=
      this.content.config.movement.height * 0.55;
    this.localSeat = frame.world.player.index;
    listPlayerFrames(frame).forEach((each, seat) => this.performers[seat].draw(each, clock));
    for (const headliner of this.headliners) headliner.draw(frame, clock, this.animator);
    this.rewards.draw(frame, clock);
    this.launchers.draw(frame, clock);
    this.loads.draw(frame, clock);
    this.fans.draw(frame, clock);
    this.parade.draw(this.wagonsOwned, frame, clock);
    this.ghosts.draw(this.ghost, frame, clock);
    crowd.draw(frame, clock, this.loads.isDrawn);
    this.adoptModels();
    batches.flush();
  }

  /** Returns how to find a Performer's model. Only the local one wears this career's costume. */
  private addPerformers(): (performer: string, seat: number) => PerformerModel {
    const { content, batches } = this;
    const usual = this.addModels(content.performers.list, ({ model }) => buildPerformerModel(content, model, batches));
    const dressed = this.addModels(
      content.costumes.list.map((costume) => ({ costume, model: content.performers.get(costume.performer).model })),
      ({ model, costume }) => buildPerformerModel(content, model, batches, costume),
      this.lazyModelLists,
    );
    return (id, seat) => {
      const worn = seat === this.localSeat && this.costumesWorn.find(({ performer }) => performer === id);
      return worn ? dressed.at(content.costumes.indexOf(worn.id)) : usual.at(content.performers.indexOf(id));
    };
  }

  private addModels<Thing extends { readonly model: string }, Baked>(
    things: readonly Thing[],
    bake: (thing: Thing) => Generator<void, Baked>,
    lists = this.modelLists,
  ): BakedModels<Thing, Baked> {
    const list = new BakedModels(things, bake, () => (this.haveModelsChanged = true));
    lists.push(list);
    return list;
  }

  /** A cheat, a scenario or a saved run can hold an enemy that nothing in the Act refers to. */
  private bakeUnforeseenEnemies({ members, components }: RunView): void {
    const { bakedEnemies } = this;
    const enemies = members.Enemy;
    const { kind } = components.Enemy;
    for (let i = 0; i < enemies.length; i++) if (bakedEnemies[kind[enemies[i]]] === 0) this.bakeEnemy(kind[enemies[i]]);
  }

  private bakeEnemy(bestiaryIndex: number): void {
    const { id } = this.content.bestiary.list[bestiaryIndex];
    const list = this.content.headliners.has(id) ? this.headlinerKinds : this.crowdKinds;
    list.at(list.things.findIndex((enemy) => enemy.id === id));
    this.bakedEnemies[bestiaryIndex] = 1;
  }

  private adoptModels(): void {
    if (!this.haveModelsChanged) return;
    this.haveModelsChanged = false;
    const kinds = this.crowdKinds.listBaked();
    this.impostors.setSources(kinds);
    this.crowd?.setKinds(kinds);
    this.loads.setKinds(kinds);
    this.headliners = this.headlinerKinds.listBaked();
    registerShadowCasters(this.root);
  }
}
