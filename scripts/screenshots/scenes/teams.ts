import type { Scene } from '../scene.ts';

export const scene: Scene = async ({ ash, misty, bot, shoot }) => {
  const { message } = await ash.command('team build');
  const add = async (species: string, menu: number): Promise<void> => {
    await ash.click(message, 'Add a Pokémon');
    await ash.select(message, [species], { menu: message.selects[menu]!.custom_id });
  };
  await shoot('team-empty', { message });
  await add('Alakazam', 0);
  await add('Gengar', 1);
  await add('Mew', 3);
  await shoot('team-builder', { message, docs: 'phone' });
  const dvs = { attackDv: 14, defenseDv: 9, speedDv: 12, specialDv: 7 };
  const origin = { userId: ash.id, version: 'red', area: 'center', caughtAt: new Date(0) };
  await bot.host.db.pokemon.create({
    data: { id: 'a', species: 123, level: 25, nickname: 'Slicer', ...dvs, ...origin },
  });
  await ash.click(message, "From Bill's PC");
  await shoot('team-pc', { message });
  await ash.select(message, [/Slicer/]);
  await ash.click(message, 'Add a Pokémon');
  await shoot('team-species', { message });
  await ash.click(message, '‹ Back');
  await ash.select(message, ['Mew']);
  await shoot('team-member', { message });
  await ash.click(message, message.labels[0]!);
  await shoot('team-moves', { message });
  await ash.click(message, '‹ Back');
  await ash.click(message, '‹ Back');
  await shoot('team-naming', { prepare: (page) => page.getByRole('button', { name: 'Save team' }).click() });
  await ash.submit((await ash.click(message, 'Save team')).modal, { Name: 'Mind games' });
  await shoot('team-saved', { message });
  await ash.click(message, 'All teams');
  await shoot('team-list', { message });
  await shoot('team-paste', { prepare: (page) => page.getByRole('button', { name: /Import/ }).click() });

  const { modal } = await ash.command('team import');
  const refused = await ash.submit(modal, { Paste: 'Pikachu\n- Thundrbolt\n- Flamethrower\n\nTogepi\n- Metronome' });
  await shoot('team-refused', { message: refused.message });

  const { message: samples } = await ash.command('team samples');
  await shoot('team-samples', { message: samples });
  await ash.select(samples, ['Storm Front']);
  await ash.click(samples, 'Copy');
  await shoot('team-sample', { message: samples });
  const { message: shown } = await ash.command('team show', { team: 'Storm Front' });
  await shoot('team-shown', { message: shown });
  await shoot('team-shared', { message: (await ash.click(shown, 'Share')).message, as: misty });
  await ash.click(shown, 'Formats');
  await shoot('team-formats', { message: shown });
  await ash.click(shown, 'Edit');
  await shoot('team-full', { message: shown });

  const data =
    '=== [gen1ou] Bulls ===\nTauros\n- Stomp\n=== [gen9ou] New ===\nTogepi\n- Pound\n=== [gen1uu] Typo ===\nLapras\n- Serf';
  const { message: backup } = await ash.submit((await ash.command('team import')).modal, {
    File: { name: 'teams.txt', data },
  });
  await ash.select(backup, ['Bulls', 'Typo']);
  await shoot('team-backup', { message: backup });
};
