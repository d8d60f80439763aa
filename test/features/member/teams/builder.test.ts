import { describe, expect, it } from 'vitest';
import { chooseFirst, importTeam, openPanel, putInPc, saveDraft } from '../../../../harness/games/gen1.ts';
import { findSpecies, movesAtLevel, SPECIES } from '../../../../src/engines/dex/index.ts';
import { newRecruit } from '../../../../src/features/member/teams/builder/edits.ts';
import { drawMovePicker } from '../../../../src/features/member/teams/builder/pickers.ts';
import { flawIn } from '../../../../src/features/member/teams/index.ts';
import { expectWithinLimits } from '../../../support/contract.ts';
import { stage } from '../../../support/stage.ts';

const SCYTHER = findSpecies('Scyther');

function pick(member, message, label) {
  const { custom_id: menu } = message.selects.find(({ options }) => options.some((option) => option.label === label));
  return member.select(message, [label], { menu });
}

async function add(member, builder, species) {
  await member.click(builder, 'Add a Pokémon');
  if (!JSON.stringify(builder.selects).includes(`"${species}"`)) await member.click(builder, /Zubat/);
  return pick(member, builder, species);
}

async function teamFromPc({ ash, db }) {
  await putInPc(db, ash, 'caught', { species: SCYTHER.id, level: 25, nickname: 'Slicer' });
  const { message: builder } = await ash.command('team build');
  await ash.click(builder, "From Bill's PC");
  await pick(ash, builder, 'Slicer (Scyther) · Lv 25');
  await saveDraft(ash, builder, 'Catches');
}

describe('/team build', () => {
  it('makes a team from menus, across a restart', async () => {
    const { ash, restart } = await stage();
    const { message: first, isPrivate } = await ash.command('team build');
    expect(isPrivate).toBe(true);
    await add(ash, first, 'Alakazam');
    await add(ash, first, 'Zapdos');

    await restart();
    const { message: builder } = await ash.command('team build');
    expect(builder.text).toContain('New team (2 of 6)');
    expect((await ash.command('team list')).text).toContain('None yet');
    await pick(ash, builder, 'Zapdos');
    await ash.click(builder, builder.labels[0]);
    await pick(ash, builder, 'Flash');
    for (let forgotten = 0; forgotten < 3; forgotten++) {
      await ash.click(builder, builder.labels[1]);
      await ash.click(builder, 'Just forget it');
    }
    await ash.click(builder, 'Add a move');
    await pick(ash, builder, 'Fly');
    const details = async (values) => ash.submit((await ash.click(builder, 'Name, level')).modal, values);
    const { text } = await details({ Nickname: 'Kept', Level: '101' });
    expect(text).toMatch(/from 1 to 100, so it stays at 100. The nickname is saved[^]*Kept \(Zapdos\) · Lv 100/);
    expect(text).toContain('Zapdos has Fly, which Ubers bans');
    await details({ Nickname: ' Zappy ', Level: '55' });
    await ash.click(builder, 'Lead');
    await saveDraft(ash, builder, 'Birds');

    expect(builder.content).toMatch(
      /^```\nZappy \(Zapdos\)\nAbility: .*\nEVs: .*\nLevel: 55\n- Flash\n- Fly\n\nAlakazam\n/,
    );
    expect((await ash.command('team build')).text).toContain('New team (0 of 6)');
  });

  it('removes one Pokémon for a doubled click, and keeps a saved team fit to battle', async () => {
    const { ash, db } = await stage();
    const { message } = await importTeam(ash, 'Trio', 'Mew\n- Psychic\nOnix\n- Bind\nAbra\n- Teleport');
    await ash.click(message, 'Edit');
    expect((await add(ash, message, 'Onix')).text).toContain('Species clause');
    await ash.click(message, '‹ Back');
    await pick(ash, message, 'Mew');
    await ash.clickMany(message, 'Remove', 3);
    expect(await db.team.findMany()).toMatchObject([{ members: [{ species: 95 }, { species: 63 }] }]);

    await pick(ash, message, 'Onix');
    await ash.click(message, 'Remove');
    await pick(ash, message, 'Abra');
    expect((await ash.click(message, 'Remove')).text).toContain('at least one Pokémon');
  });

  it('refuses choices that it never offered', async () => {
    const { ash, misty, db } = await stage();
    await putInPc(db, misty, 'hers', { species: SCYTHER.id, level: 25 });
    const { message } = await importTeam(ash, 'Fish', 'Magikarp\n- Splash');
    const before = await db.team.findFirst();
    const forged = [
      ['add', '0'],
      ['add', '152'],
      ['add', '1.5'],
      ['add-caught', 'hers'],
      ['teach.0.0', '57'],
      ['teach.0.1', '150'],
      ['teach.5.0', '33'],
      ['forget.0.0', ''],
    ];
    for (const [route, value] of forged) {
      const outcome = await ash.forge(message, `1:team:${before.id}:0:${route}`, { values: [value] });
      expect(outcome, route).toMatchObject({ kind: 'reply', isPrivate: true });
    }
    expect(await db.team.findFirst()).toEqual(before);
  });

  it('starts every species with legal moves, and offers all its others within the limits', () => {
    for (const { id, learnable } of SPECIES) {
      const recruit = newRecruit(id);
      expect(flawIn([recruit])).toBeUndefined();
      const picker = drawMovePicker({ id: 'x', revision: 0, members: [recruit] }, 0, 0);
      expectWithinLimits(picker);
      const offered = picker.rows.flatMap((row) => row.toJSON().components.flatMap(({ options = [] }) => options));
      expect(offered).toHaveLength(learnable.length - recruit.moves.length);
    }
  });
});

describe("a Pokémon from Bill's PC", () => {
  it('joins with its nickname, level, DVs and moves, and the computer matches its level', async () => {
    const world = await stage();
    await teamFromPc(world);
    const [{ members }] = await world.db.team.findMany();
    expect(members).toMatchObject([
      { nickname: 'Slicer', level: 25, dvs: { attack: 9, special: 6 }, moves: movesAtLevel(SCYTHER, 25) },
    ]);

    const { message: board } = await world.ash.command('battle start', { team: 'Catches' });
    expect(board.files[0].description).toMatch(/Gary's [^,]+, level 25,.*Slicer, level 25,/);
    expect(board.text).toContain('Slicer (Scyther)');
  });

  it('raises both sides of a duel to level 100, whichever side brings it', async () => {
    const world = await stage();
    const { ash, misty } = world;
    await teamFromPc(world);
    await importTeam(misty, 'Low', 'Staryu\nLevel: 18\n- Water Gun');

    const { message: hers } = await misty.command('battle start', { team: 'Low', opponent: ash });
    const { message: question } = await ash.click(hers, 'Accept');
    await ash.select(question, ['Catches']);
    expect(question.files[0].description.match(/level \d+/g)).toEqual(['level 100', 'level 100']);
    await ash.command('battle forfeit');

    const { message: his } = await ash.command('battle start', { team: 'Catches', opponent: misty });
    expect(his.text).toContain('raised to level 100');
    const { message: panel } = await misty.click(his, 'Accept');
    await misty.select(panel, ['Random team']);
    expect(panel.files[0].description.match(/level \d+/g)).toEqual(['level 100', 'level 100']);
  });

  it('stays in its team and its battle when it is released', async () => {
    const world = await stage();
    const { ash, db } = world;
    await teamFromPc(world);
    const { message: board } = await ash.command('battle start', { team: 'Catches' });
    await db.pokemon.deleteMany();

    const panel = await openPanel(ash, board);
    while (!panel.labels.includes('Rematch')) await chooseFirst(ash, panel);
    expect((await ash.click(panel, 'Rematch')).text).toContain('Slicer (Scyther)');
  });

  it('can be found in a PC of many pages', async () => {
    const { ash, db } = await stage();
    for (let index = 1; index <= 60; index++) await putInPc(db, ash, `c${index}`, { species: index, level: 20 });
    const { message } = await ash.command('team build');
    await ash.click(message, "From Bill's PC");
    await ash.click(message, '»');
    await pick(ash, message, 'Poliwag · Lv 20');
    expect(message.text).toContain('Poliwag · Lv 20');
  });
});
