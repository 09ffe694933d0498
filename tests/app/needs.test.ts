import { describe, expect, it } from 'vitest';
import { readShippedContent } from '../../src/app/loading/revive-content';
import { findRunNeeds } from '../../src/app/loading/run-needs';
import { SAMPLE_RATE } from '../../src/audio/synth/signal';
import { CONFIGS, KINDS } from '../../src/content/kinds';
import { ReferenceGraph } from '../../src/content/needs';
import { listReferencePaths } from '../../src/content/reference-paths';
import { listReferences } from '../../src/content/references';
import { MAX_MUSIC_SECONDS } from '../../src/content/schemas/music';
import { createWorld } from '../../src/sim/create-world';
import { billedHeadliner, viewRun } from '../../src/sim/read';
import { drawBills } from '../../src/sim/rules/bill';
import { createActState } from '../../src/sim/state/run';
import { writeShippedContent } from '../../tools/vite/shipped-content';
import { SHIPPED as content } from '../support/content';

const graph = new ReferenceGraph(content, listReferencePaths());

function openAct(index, setup = {}) {
  const defaults = { seed: '1', performer: 'juggler', tier: 1, pool: 'full', isInvulnerable: true };
  const world = createWorld(content, { ...defaults, ...setup });
  world.state.act = createActState(index, drawBills(world, index, [])[0]);
  return viewRun(world);
}

it('ships the very content that the checks passed', () => {
  const shipped = readShippedContent(writeShippedContent(content));
  expect(shipped).toEqual(content);
  expect(Object.isFrozen(shipped.models.list[0].paints)).toBe(true);
});

it('finds, without the schemas, every reference that the checks find', () => {
  const namesOf = (references) => new Set(references.map(({ kind, id }) => `${kind}/${id}`));
  const checked = (schema, value) =>
    listReferences(schema, value).filter((each) => each.kind in KINDS && !each.isOwner);
  for (const [kind, schema] of Object.entries(KINDS)) {
    const { list } = content[kind];
    expect(namesOf(list.flatMap((thing) => graph.listReferences(kind, thing))), kind).toEqual(
      namesOf(list.flatMap((thing) => checked(schema, thing))),
    );
  }
  expect(namesOf(graph.listReferences('config', content.config))).toEqual(
    namesOf(Object.entries(CONFIGS).flatMap(([name, schema]) => checked(schema, content.config[name]))),
  );
});

describe('a run needs', () => {
  it("its Act's Headliner and its own Performer, and no other", () => {
    for (const index of content.config.run.acts.keys()) {
      const run = openAct(index);
      const { models } = findRunNeeds(run, graph);
      const among = ({ list }) => list.filter(({ model }) => models.has(model)).map(({ id }) => id);
      expect([among(content.headliners), among(content.performers)]).toEqual([[billedHeadliner(run)], ['juggler']]);
    }
  });

  it('a weapon from when it is on offer, and an item from when it is held', () => {
    const run = openAct(0);
    const { fireSound } = content.weapons.get('cannon');
    const item = content.items.list.find(({ worn }) => worn);
    const needs = () => {
      const { models, sounds } = findRunNeeds(run, graph);
      return [sounds.has(fireSound), models.has(item.worn.model)];
    };
    expect(needs()).toEqual([false, false]);
    run.player.progress.offer = [{ type: 'weapon', id: 'cannon' }];
    expect(needs()).toEqual([true, false]);
    run.player.build.items = [item.id];
    expect(needs()).toEqual([true, true]);
  });

  it('at most 100 MB of sound, with the heaviest build and the longest piece allowed', () => {
    const channelSecondsOf = ({ sounds }) =>
      [...sounds]
        .map((id) => content.sounds.get(id).source)
        .reduce(
          (sum, { type, seconds, takes, width }) =>
            sum + (type === 'recipe' ? seconds * takes * (width > 0 ? 2 : 1) : 0),
          0,
        );
    const heaviest = (kind, count) =>
      content[kind].list
        .map(({ id }) => ({ id, seconds: channelSecondsOf(graph.findNeeds([{ kind, id }], [])) }))
        .sort((a, b) => b.seconds - a.seconds)
        .slice(0, count)
        .map(({ id }) => id);
    const { weaponSlots } = content.config.progression;
    const build = [
      ...heaviest('performers', 1),
      ...heaviest('weapons', weaponSlots + 4),
      ...heaviest('showstoppers', weaponSlots),
      ...heaviest('talents', 10),
      ...heaviest('items', 40),
    ];
    for (const index of content.config.run.acts.keys()) {
      const needs = findRunNeeds(openAct(index, { tier: content.config.run.tiers.length }), graph, build);
      expect((channelSecondsOf(needs) + MAX_MUSIC_SECONDS * 5) * SAMPLE_RATE * 4).toBeLessThan(100e6);
    }
  });
});
