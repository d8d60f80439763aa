import { expect, test } from 'vitest';
import { PAIRINGS } from '../../../../src/engines/tournament/index.ts';
import { drawMatchup } from '../../../../src/features/reference/matchup/screen.ts';
import { stage } from '../../../support/stage.ts';

test('a power matchup is told turn by turn, with exact odds', async () => {
  const { ash } = await stage();
  const { message } = await ash.command('matchup', { first: 'mewtwo', second: 'Dragonite' });
  expect(message.text).toContain('**Turn 1**\nMewtwo used *Psychic*.\nDragonite lost 176 HP (116/292).');
  expect(message.text).toContain('Mewtwo wins!');
  expect(message.text).toContain('Mewtwo **100.0%** · Dragonite **0.0%**');
  expect(message.labels).toEqual(['Try full rules']);

  await ash.click(message, 'Try full rules');
  expect(message.text).toMatch(/full rules.*from 10,000 battles/s);
  const before = message.text;
  await ash.click(message, 'Battle again');
  expect(message.text).not.toBe(before);
});

test('a long battle is paged, and its pages are the same after a restart', async () => {
  const { ash, restart } = await stage();
  const { message } = await ash.command('matchup', { first: 'Metapod', second: 'Kakuna', rules: 'full' });
  expect(message.text).not.toContain('🏁');
  await ash.click(message, '»');
  const ending = message.text;
  expect(ending).toContain('🏁');
  await ash.click(message, '«');
  await restart();
  await ash.click(message, '»');
  expect(message.text).toBe(ending);
});

test('a species can meet itself, even one that can do nothing', async () => {
  const { ash } = await stage();
  const { message } = await ash.command('matchup', { first: 'Metapod', second: 'Metapod' });
  await ash.click(message, '»');
  expect(message.text).toMatch(/Metapod 1 \*\*50.0%.*Turn 100.*Metapod [12] wins!.*Nobody has fainted/s);
  expect((await ash.command('matchup', { first: 'Ditto', second: 'Ditto', rules: 'full' })).text).toMatch(
    /100.0% drawn.*a draw/s,
  );
});

test('bad names, modern data under full rules and forged buttons are refused in private', async () => {
  const { ash } = await stage();
  const { message } = await ash.command('matchup', { first: 'Mew', second: 'Onix' });
  const refusals = [
    await ash.command('matchup', { first: 'Mew', second: 'Onyx' }),
    await ash.command('matchup', { first: 'Mew', second: 'Onix', rules: 'full', data: 'modern' }),
    await ash.forge(message, '1:matchup:0-1-full-gen1-5:0:page.0'),
    await ash.forge(message, '1:matchup:1-2-full-modern-5:0:again'),
  ];
  expect(refusals.map(({ isPrivate }) => isPrivate)).toEqual([true, true, true, true]);
  expect(refusals[0].text).toContain('Did you mean Onix?');
  expect((await ash.autocomplete('matchup', { first: 'Mew', second: 'oni' })).choices[0].value).toBe('Onix');
});

test.each(['power', 'full'])('pairings across the Pokédex draw a finished battle under %s rules', (rules) => {
  const odds = { wins: [0.5, 0.5], draw: 0, battles: null };
  for (const pairing of PAIRINGS.filter((_, index) => index % 113 === 0)) {
    const { embeds } = drawMatchup({ rules, data: 'gen1', seed: 1, pairing }, odds, '999');
    expect(embeds[1].toJSON().description).toMatch(/🏁 \*\*.*(wins!|a draw\.)\*\*/);
  }
});

test("another member's presses give them a matchup of their own", async () => {
  const { ash, misty } = await stage();
  const { message } = await ash.command('matchup', { first: 'Tauros', second: 'Tauros' });
  const before = message.text;
  const hers = await misty.click(message, 'Battle again');
  expect(hers).toMatchObject({ kind: 'reply', isPrivate: true });
  expect((await misty.click(message, 'Try full rules')).isPrivate).toBe(true);
  expect(message.text).toBe(before);
  expect((await misty.click(hers.message, 'Battle again')).kind).toBe('update');
});
