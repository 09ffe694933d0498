import type { VNode } from 'preact';
import { useServices } from '../context';
import { listCollection } from './collection-entries';
import { Badge } from './collection-grid';
import { ScrollRegion } from './tabbed-screen';
import { useCareer } from './use-save';

/** Ingredients are always shown; the result is hidden until it is found. */
export function Recipes(): VNode {
  const { content } = useServices();
  const career = useCareer();
  const weapons = listCollection(content, career, 'weapons');
  const talents = listCollection(content, career, 'talents');
  return (
    <ScrollRegion label="Showstopper recipes" class="tabbed-grid recipes">
      {listCollection(content, career, 'showstoppers').map((made) => {
        const { weapon, talent } = content.showstoppers.get(made.id);
        return (
          <div key={made.id} class={`recipe ${made.isFound ? 'feat-earned' : ''}`}>
            <Badge entry={{ ...weapons.find(({ id }) => id === weapon)!, isFound: true }} />
            <b aria-hidden="true">+</b>
            <Badge entry={{ ...talents.find(({ id }) => id === talent)!, isFound: true }} />
            <b aria-hidden="true">=</b>
            <Badge entry={made} />
            <div>
              <p class="feat-name">{made.isFound ? made.name : 'Not yet seen'}</p>
              {made.isFound && <p>{made.blurb}</p>}
              <p class="recipe-method">{made.hint}</p>
            </div>
          </div>
        );
      })}
    </ScrollRegion>
  );
}
