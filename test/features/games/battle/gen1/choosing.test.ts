import { describe, expect, it } from 'vitest';
import { importTeam, openPanel, switchTo } from '../../../../../harness/games/gen1.ts';
import { MINUTE, stage } from '../../../../support/stage.ts';

async function savedDuel(hisTeam, herTeam) {
  const world = await stage();
  const { ash, misty, settle } = world;
  await importTeam(ash, 'His', hisTeam);
  await importTeam(misty, 'Hers', herTeam);
  const { message: board } = await ash.command('battle start', { team: 'His', opponent: misty });
  const { message: hers } = await misty.click(board, 'Accept');
  await misty.select(hers, ['Hers']);
  await settle();
  return { ...world, board, hers, his: await openPanel(ash, board) };
}

/** Ash has chosen Withdraw, and Misty has yet to choose. */
async function halfChosen() {
  const world = await savedDuel('Cloyster\n- Withdraw\n- Surf\n\nOnix\n- Tackle', 'Chansey\n- Reflect\n\nSeel\n- Surf');
  await world.ash.click(world.his, 'Withdraw');
  await world.settle();
  return world;
}

describe('a choice that is taken back', () => {
  it('gives way to another move or a switch, through a restart too', async () => {
    const { ash, misty, board, his, hers, settle, restart } = await halfChosen();
    await ash.click(his, 'Change');
    await ash.click(his, 'Surf');
    expect(his.text).toContain('You chose **Surf**');
    await ash.click(his, 'Change');
    await switchTo(ash, his, 'Onix');
    await restart();
    await misty.click(hers, 'Reflect');
    await settle();
    expect(board.text).toContain("Ash's Onix");
    expect((await misty.click(board, 'Log')).text).not.toMatch(/Withdraw|Surf/);
  });

  it("edits neither the board nor the opponent's panel, and leaves the clock and the reminder alone", async () => {
    const { ash, misty, db, discord, pass, board, his, hers } = await halfChosen();
    await pass(MINUTE);
    const seen = async () => [
      board.edits,
      hers.edits,
      await db.match.findFirst({ select: { deadline: true, remindAt: true } }),
    ];
    const before = await seen();
    for (const move of ['Surf', 'Withdraw', 'Surf']) {
      await ash.click(his, 'Change');
      await ash.click(his, move);
      await pass(6000);
    }
    expect(await seen()).toEqual(before);

    await ash.click(his, 'Change');
    await pass(MINUTE);
    expect(discord.channel.messages.at(-1).pinged).toEqual([misty.id]);
    await pass(MINUTE);
    expect((await db.match.findFirst()).endedAt).not.toBeNull();
  });

  it('stands if the opponent chooses first, and a late change does not answer the next turn', async () => {
    const { ash, misty, db, settle, his, hers } = await halfChosen();
    await ash.click(his, 'Change');
    expect(his.text).toContain('Keep **Withdraw**, or change:');
    const reopened = his.copy();
    await misty.click(hers, 'Reflect');
    await settle();
    expect(his.text).toContain('used **Withdraw**');
    await ash.click(his, 'Withdraw');
    await ash.click(reopened, 'Surf');
    expect((await db.match.findFirst()).snapshot.pending).toEqual([0, null]);
  });

  it('is changed once by a doubled click, and never to what is not on offer', async () => {
    const { ash, misty, brock, db, board, his, hers } = await halfChosen();
    await ash.click(his, 'Change');
    const { custom_id: id } = his.buttons.find(({ label }) => label === 'Surf');
    const { revision } = await db.match.findFirst();
    await ash.clickMany(his, 'Surf', 3);
    await ash.forge(his, id.replace('move-1', 'move-3'));
    await misty.forge(hers, id.replace('move-1', 'move-0'));
    expect((await brock.forge(board, id)).text).toContain('This one is between');
    expect(await db.match.findFirst()).toMatchObject({ revision: revision + 1, snapshot: { pending: [1, null] } });
  });
});

it("lists each move's damage and chance to knock out under More", async () => {
  const { ash, misty, his, hers } = await savedDuel(
    'Starmie\n- Surf\n- Thunderbolt\n- Recover\n- Tackle',
    'Rhydon\n- Seismic Toss',
  );
  const { text } = await ash.click(his, 'More');
  expect(text).toMatch(/Surf\*\*.*\n\*\*\d{3}–\d{3}\*\* damage · 99% to KO now\n/);
  expect(text).toMatch(/Thunderbolt\*\*.*\nNo damage\n/);
  expect(text).toMatch(/Recover\*\*.*\n-# /);
  expect(text).toMatch(/opponent's team[^]*Your Pokémon[^]*Damage is to \w+\./);
  // Starmie has 323 HP.
  expect((await misty.click(hers, 'More')).text).toContain('**100** damage · guaranteed 4HKO');
});
