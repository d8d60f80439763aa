import { expect, it } from 'vitest';
import { enterZone, headFor } from '../../../../harness/games/safari.ts';
import { stage } from '../../../support/stage.ts';

it("gives the odds for Blue's Center area in private, and each menu changes one thing", async () => {
  const { ash } = await stage();
  const { message, isPrivate } = await ash.command('safari odds');
  expect(isPrivate).toBe(true);
  expect(message.text).toMatch(/Chansey Lv 23 · 1.2% of finds\n.*6.9%.*23.6%.*14.6%.*14.5%/);
  for (const [menu, value] of ['yellow', 'west', 'super'].entries())
    await ash.select(message, [value], { menu: message.selects[menu].custom_id });
  expect(message.text).toMatch(/West area · Yellow version[^]*Super Rod[^]*Dratini Lv 15 · 10.5% of bites/);
});

it('gives the odds for where the member stands, unless told otherwise', async () => {
  const { ash } = await stage();
  await headFor(ash, await enterZone(ash, { version: 'red' }), 'east');
  expect((await ash.command('safari odds')).text).toContain('East area · Red version');
  expect((await ash.command('safari odds', { area: 'north' })).text).toContain('North area · Red version');
});
