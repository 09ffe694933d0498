import { findSeriousFaults } from './support/accessibility';
import { setUpBackstage, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { Workbench } from './support/workbench';

setUpBackstage();

test('marks, parts, maps and times are changed by mouse and by keys, one undo step each @long', async ({ page }) => {
  const bench = new Workbench(page);
  const { keyboard } = page;
  const where = page.getByRole('group', { name: 'Where it appears' });
  const slider = (name: string) => page.getByRole('slider', { name, exact: true });
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };
  await withholdPreviews(page);
  await page.goto('?backstage');

  await bench.name('Make an enemy', 'Pest');
  await expect(where).toContainText('Never appears. Nothing brings it on.');
  await bench.view('Attacks');
  await page.getByLabel('Add an attack').selectOption('A circle under the Performer');
  await bench.drag(slider('Radius on the floor'), 90, -90);
  await expect(page.getByLabel('Can it be dodged?')).toContainText('Make it smaller');
  await press('Control+z');
  await expect(bench.field('Radius')).toHaveValue('2');
  await slider('Radius on the floor').focus();
  await press('ArrowRight', 'Shift+ArrowRight');
  await expect(bench.field('Radius')).toHaveValue('3.1');
  await press('Control+z');
  await expect(bench.field('Radius')).toHaveValue('2');

  await bench.view('Look');
  await bench.button('Give it a look of its own').click();
  const model = page.getByRole('application', { name: /^The model/ });
  await model.focus();
  await press(']');
  const height = bench.field('At, number 2');
  const before = await height.inputValue();
  await press('ArrowUp', 'ArrowUp');
  await expect(height).not.toHaveValue(before);
  await press('Control+z');
  await expect(height).toHaveValue(before);
  await press('3', '+');
  await expect(bench.field('Scale, number 2')).toHaveValue('1.05');
  await press('Escape', '1');
  await bench.drag(model, 0, -40);
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toHaveAttribute('title', /Move a part of Pest/);

  await bench.button('Put it in the show').click();
  await slider('From').focus();
  await press('Shift+ArrowRight', 'ArrowRight');
  await bench.button('Put it in').click();
  await expect(where).toContainText('Appears: Opening Act, in the crowd, from 1:05');
  await bench.button('Take out').click();
  await expect(where).toContainText('Never appears');

  await bench.name('New set piece', 'Stump');
  const rules = page.getByLabel('What the rules say');
  await bench.button('Erase').click();
  await bench.paint(3, 7);
  await expect(rules).toContainText('Nobody can walk here');
  await bench.button('Ramp').click();
  await page.getByRole('application', { name: /^The map/ }).focus();
  await press(...Array(5).fill('ArrowUp'), ...Array(5).fill('ArrowRight'), 'Space');
  await expect(rules).toContainText('ready for the show');
  expect(await findSeriousFaults(page)).toEqual([]);
  await bench.view('Fields');
  await expect(bench.field('Map')).toHaveValue(/^1{7}\.{4}\n(1{7}<{4}\n){3}1{7}\.{4}\n/);
  await bench.button('Undo').click();
  await bench.button('Undo').click();
  await expect(bench.field('Map')).toHaveValue(/^(1{7}\n){5}\.\.\^{3}/);
});
