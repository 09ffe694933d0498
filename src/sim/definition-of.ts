import type { Enemy } from '../content/schemas/enemy';
import type { World } from './world';

export function definitionOf({ content, components }: World, enemy: number): Enemy {
  return content.bestiary.list[components.Enemy.kind[enemy]];
}
