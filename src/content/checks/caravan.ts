import { didYouMean } from '../problem';
import type { ThingsOf } from './relationships';

export function checkWagons(thingsOf: ThingsOf): void {
  const exits = thingsOf('rewards').filter(({ thing }) => thing.payout.type === 'exit');
  for (const { thing, report } of thingsOf('wagons'))
    if (exits.some((exit) => exit.thing.id === thing.attraction))
      report(['attraction'], 'This ends the Act, so it cannot be an attraction.');
}

/** Only a warning, since a pack may give a Performer another model. */
export function checkCostumes(thingsOf: ThingsOf): void {
  for (const { thing: costume, report } of thingsOf('costumes')) {
    const performer = thingsOf('performers').find(({ thing }) => thing.id === costume.performer)?.thing;
    const model = thingsOf('models').find(({ thing }) => thing.id === performer?.model)?.thing;
    if (!model) continue;
    const known = Object.keys(model.paints);
    for (const name of Object.keys(costume.paints).filter((paint) => !known.includes(paint)))
      report(['paints', name], `The model "${model.id}" has no such paint.${didYouMean(name, known)}`, 'warning');
  }
}
