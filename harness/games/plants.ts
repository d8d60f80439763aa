import { SPECIES_IDS } from '../../src/engines/plants/species/index.ts';
import { give, ownedPlant, receivePlant } from '../../src/features/games/plants/garden/garden.ts';
import { changeGarden, loadGarden } from '../../src/features/games/plants/garden/storage.ts';
import type { Member, Message } from '../../src/playground/index.ts';
import type { Driver } from '../drivers.ts';

export const driver: Driver = {
  name: 'plants',
  feature: 'plants',
  routes: {
    play: 100,
    aim: 100,
    'battle-fight': 100,
    'tower-fight': 100,
    bless: 100,
    battle: 30,
    open: 30,
    tower: 10,
    seeds: 10,
    menu: 5,
    'buy-pack': 5,
    redeem: 5,
  },
  faultRoutes: { lineups: 20, 'name-lineup': 30, 'remove-lineup': 5, 'battle-lineup': 20, 'tower-lineup': 20 },
  menus: ['bless', 'remove-lineup'],
  resume: (member, { timeoutMs }) => member.command('plants battle', {}, { timeoutMs }),
};

export const gardenOf = ({ db }, member: Member) => loadGarden(db, member.id);

export async function open(member: Member, place: string, options) {
  return (await member.command(`plants ${place}`, options)).message;
}

let gifts = 0;

/**
 * Skips ahead in a member's game, through the ledger. `items` are added, `plants` are received,
 * `growth` is given to every plant, and the rest replaces the garden's own fields.
 */
export async function endow({ db }, member: Member, { items = {}, plants = [], growth = {}, ...fields }) {
  await open(member, 'roster');
  const cause = { source: `gift:${gifts++}`, reason: 'gift', at: new Date(0) };
  await db.$transaction((tx) =>
    changeGarden(tx, member.id, cause, (garden) => {
      for (const species of plants) if (!ownedPlant(garden, species)) receivePlant(garden, species);
      for (const [item, count] of Object.entries(items)) give(garden, item, count);
      for (const plant of garden.plants) Object.assign(plant, growth);
      Object.assign(garden, fields);
    }),
  );
}

export const FULL_BLOOM = { plants: SPECIES_IDS, growth: { level: 30, stage: 3 } };

/** From a screen with a Fight button to the result. */
export async function fightOnAuto(member: Member, screen: Message) {
  await member.click(screen, 'Fight');
  await member.click(screen, /^(Auto|Continue)$/);
  return screen.text.includes('Victory');
}

/** Plays the last skill that is ready, on the first target. */
export async function takeTurn(member: Member, screen: Message) {
  const skills = screen.buttons.slice(0, 3).filter(({ disabled }) => !disabled);
  await member.click(screen, skills.at(-1).custom_id);
  if (screen.text.includes('on whom?')) await member.click(screen, screen.labels[0]);
}

/** Takes the first blessing on offer. */
export async function takeBlessing(member: Member, screen: Message) {
  await member.select(screen, [screen.selects[0].options[0].value]);
}
