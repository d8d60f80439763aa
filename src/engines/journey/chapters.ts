// The road to the League. The leaders' and the League's teams are the cartridge's; the other trainers are ours.
import { parseLineup, type SpeciesId, speciesIdOf, type Specimen } from '../dex/index.ts';
import type { ItemId } from '../items.ts';

export const STARTERS = ['Bulbasaur', 'Charmander', 'Squirtle'].map(speciesIdOf);
const RIVAL = 'blue';

// oxfmt-ignore
export type OpponentId =
  | typeof RIVAL
  | 'brock' | 'misty' | 'surge' | 'erika' | 'koga' | 'sabrina' | 'blaine' | 'giovanni'
  | 'lorelei' | 'bruno' | 'agatha' | 'lance'
  | 'ollie' | 'finn' | 'theo' | 'posy' | 'grunt' | 'gus' | 'ames' | 'boone' | 'ivo' | 'wren' | 'rex'
  | 'odile' | 'jun' | 'admin' | 'marina' | 'sly' | 'emil' | 'cole' | 'ada' | 'vera' | 'dane'
  | 'bridge' | 'guard';

export interface Opponent {
  readonly id: OpponentId;
  readonly team: readonly Specimen[];
  /** The rival has one more: his starter, at this level. */
  readonly starterLevel?: number;
}

export interface Leader extends Opponent {
  readonly tm: ItemId;
  /** Every Pokémon on the team has this DV and this stat experience in every stat. */
  readonly dv: number;
  readonly statExperience: number;
}

export interface Chapter {
  readonly trainers: readonly Opponent[];
  /**
   * The share of trial battles that a party must win before the advice is to face this chapter's leader, or the League.
   * There is one for each of `STARTERS`, because a real leader thinks harder than a trial's does, and troubles some parties
   * more than others. The balance benchmark checks them.
   */
  readonly readyAt: readonly [number, number, number];
  /** The last chapter ends with the League instead. */
  readonly leader?: Leader;
}

const trainer = (id: OpponentId, team: string): Opponent => ({ id, team: parseLineup(team) });
const rival = (team: string, starterLevel: number): Opponent => ({ ...trainer(RIVAL, team), starterLevel });

function leader(id: OpponentId, team: string, tm: ItemId, dv: number, statExperience: number): Leader {
  return { ...trainer(id, team), tm, dv, statExperience };
}

export const FIRST_FIGHT: Opponent = { id: RIVAL, team: [], starterLevel: 3 };

export const CHAPTERS: readonly Chapter[] = [
  {
    trainers: [trainer('ollie', 'Rattata 4'), trainer('finn', 'Weedle 4, Caterpie 5'), trainer('theo', 'Diglett 6')],
    readyAt: [0.1, 0.1, 0.1],
    leader: leader('brock', 'Geodude 12, Onix 14', 'tm-bide', 15, 40_000),
  },
  {
    trainers: [
      trainer('posy', 'Jigglypuff 9, Pidgey 10, Nidoran♀ 10'),
      trainer('grunt', 'Zubat 11, Ekans 11, Rattata 12'),
      rival('Pidgey 13, Abra 12, Rattata 12', 14),
    ],
    readyAt: [0.25, 0.3, 0.1],
    leader: leader('misty', 'Staryu 18, Starmie 21', 'tm-bubble-beam', 15, 15_000),
  },
  {
    trainers: [
      trainer('gus', 'Machop 13, Horsea 14'),
      trainer('ames', 'Meowth 14, Growlithe 15'),
      rival('Pidgey 15', 17),
    ],
    readyAt: [0.05, 0.05, 0.05],
    leader: leader('surge', 'Voltorb 21, Pikachu 18, Raichu 24', 'tm-thunderbolt', 15, 8000),
  },
  {
    trainers: [
      trainer('boone', 'Geodude 17, Machop 17'),
      trainer('ivo', 'Cubone 19, Slowpoke 19'),
      trainer('grunt', 'Zubat 19, Raticate 20'),
    ],
    readyAt: [0.15, 0.15, 0.3],
    leader: leader('erika', 'Victreebel 29, Tangela 24, Vileplume 29', 'tm-mega-drain', 15, 13_000),
  },
  {
    trainers: [
      trainer('wren', 'Gastly 24, Haunter 25'),
      trainer('rex', 'Grimer 25, Machoke 26'),
      rival('Pidgeotto 25, Kadabra 24', 27),
    ],
    readyAt: [0.6, 0.55, 0.5],
    leader: leader('koga', 'Koffing 37, Muk 39, Koffing 37, Weezing 43', 'tm-toxic', 6, 0),
  },
  {
    trainers: [
      trainer('odile', 'Magneton 30, Porygon 30'),
      trainer('jun', 'Hitmonlee 31, Hitmonchan 31'),
      trainer('admin', 'Arbok 31, Kangaskhan 32'),
    ],
    readyAt: [0.35, 0.2, 0.35],
    leader: leader('sabrina', 'Kadabra 38, Mr. Mime 37, Venomoth 38, Alakazam 43', 'tm-psywave', 0, 0),
  },
  {
    trainers: [trainer('marina', 'Seadra 36'), trainer('sly', 'Magmar 37'), trainer('emil', 'Omanyte 35, Kabuto 35')],
    readyAt: [0.2, 0.3, 0.2],
    leader: leader('blaine', 'Growlithe 42, Ponyta 40, Rapidash 42, Arcanine 47', 'tm-fire-blast', 15, 65_535),
  },
  {
    trainers: [trainer('cole', 'Tauros 39'), trainer('ada', 'Dodrio 38, Pidgeot 38'), trainer('admin', 'Weezing 41')],
    readyAt: [0.1, 0.3, 0.1],
    leader: leader(
      'giovanni',
      'Rhyhorn 45, Dugtrio 42, Nidoqueen 44, Nidoking 45, Rhydon 50',
      'tm-fissure',
      15,
      65_535,
    ),
  },
  {
    trainers: [
      trainer('vera', 'Persian 42, Ninetales 42, Victreebel 43, Dewgong 43'),
      trainer('dane', 'Kingler 44, Electabuzz 44, Scyther 44, Golem 45'),
      rival('Pidgeot 49, Rhyhorn 47, Growlithe 47, Exeggcute 47, Alakazam 50', 53),
    ],
    readyAt: [0.5, 0.5, 0.5],
  },
];

/** The chapter that eight badges open. The one after it is the Champion's. */
export const LEAGUE_CHAPTER = CHAPTERS.length - 1;
export const LEAGUE_CAP = 65;

const ELITE_FOUR = [
  trainer('lorelei', 'Dewgong 54, Cloyster 53, Slowbro 54, Jynx 56, Lapras 56'),
  trainer('bruno', 'Onix 53, Hitmonchan 55, Hitmonlee 55, Onix 56, Machamp 58'),
  trainer('agatha', 'Gengar 56, Golbat 56, Haunter 55, Arbok 58, Gengar 60'),
  trainer('lance', 'Gyarados 58, Dragonair 56, Dragonair 56, Aerodactyl 60, Dragonite 62'),
];

/** The Champion's team for each starter that the player may have chosen, in the order of `STARTERS`. */
const CHAMPIONS = ['Exeggutor 61, Gyarados 63', 'Arcanine 61, Exeggutor 63', 'Gyarados 61, Arcanine 63'].map((pair) =>
  rival(`Pidgeot 61, Alakazam 59, Rhydon 61, ${pair}`, LEAGUE_CAP),
);

export const LEAGUE_BATTLES = ELITE_FOUR.length + 1;

export function leagueFor(starter: SpeciesId): Opponent[] {
  return [...ELITE_FOUR, CHAMPIONS[STARTERS.indexOf(starter)]!];
}

function rivalStarter(starter: SpeciesId): SpeciesId {
  return STARTERS[(STARTERS.indexOf(starter) + 1) % STARTERS.length]!;
}

/** The levels at which the rival's starter evolves. Each evolution has the next Pokédex number. */
const RIVAL_EVOLVES_AT = [16, 36];

export function teamOf({ team, starterLevel: level }: Opponent, starter: SpeciesId): readonly Specimen[] {
  if (level === undefined) return team;
  const stage = RIVAL_EVOLVES_AT.filter((at) => level >= at).length;
  return [...team, { species: rivalStarter(starter) + stage, level }];
}

export function topLevel(team: readonly Pick<Specimen, 'level'>[]): number {
  return Math.max(...team.map(({ level }) => level));
}
