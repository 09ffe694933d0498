import { expose } from 'comlink';
import { reviveContent } from '../../../app/loading/revive-content';
import type { Content } from '../../../content/catalog';
import { type Investment, measureWeapon } from '../../../sim/trials/weapon-trial';

const jobs = {
  measure: (content: Content, weapon: string, investment: Investment): number =>
    measureWeapon(reviveContent(content), weapon, investment).damagePerSecond,
};
export type DamageJobs = typeof jobs;

expose(jobs);
