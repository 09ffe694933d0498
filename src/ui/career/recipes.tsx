import type { VNode } from 'preact';
import { useServices } from '../context';
import { Scroll } from './book';
import { Badge } from './cabinet';
import { listExhibits } from './exhibits';
import { useCareer } from './locks';

/** Every recipe can be read from the start. What it makes stays a surprise. */
export function Recipes(): VNode {
  const { content } = useServices();
  const career = useCareer();
  const weapons = listExhibits(content, career, 'weapons');
  const talents = listExhibits(content, career, 'talents');
  return (
    <Scroll label="Showstopper recipes" class="book-grid recipes">
      {listExhibits(content, career, 'showstoppers').map((made) => {
        const { weapon, talent } = content.showstoppers.get(made.id);
        return (
          <div key={made.id} class={`recipe ${made.isFound ? 'feat-earned' : ''}`}>
            <Badge exhibit={{ ...weapons.find(({ id }) => id === weapon)!, isFound: true }} />
            <b aria-hidden="true">+</b>
            <Badge exhibit={{ ...talents.find(({ id }) => id === talent)!, isFound: true }} />
            <b aria-hidden="true">=</b>
            <Badge exhibit={made} />
            <div>
              <p class="feat-name">{made.isFound ? made.name : 'Not yet seen'}</p>
              {made.isFound && <p>{made.blurb}</p>}
              <p class="recipe-method">{made.hint}</p>
            </div>
          </div>
        );
      })}
    </Scroll>
  );
}
