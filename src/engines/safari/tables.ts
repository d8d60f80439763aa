// The cartridges' figures, as the pret/pokered and pret/pokeyellow disassemblies give them.
import type { Area, Rod, Version } from './zone.ts';

// oxfmt-ignore
export const ZONE_NAMES = [
  'Chansey', 'Cubone', 'Doduo', 'Dragonair', 'Dratini', 'Exeggcute', 'Goldeen', 'Kangaskhan', 'Krabby',
  'Magikarp', 'Marowak', 'Nidoran♀', 'Nidoran♂', 'Nidorina', 'Nidorino', 'Paras', 'Parasect', 'Pinsir',
  'Poliwag', 'Psyduck', 'Rhyhorn', 'Scyther', 'Slowpoke', 'Tangela', 'Tauros', 'Venomoth', 'Venonat',
] as const;

export type ZoneSpecies = (typeof ZONE_NAMES)[number];

/** Where Yellow differs from Red and Blue. */
export const YELLOW_CATCH_RATES: Readonly<Partial<Record<ZoneSpecies, number>>> = { Dragonair: 27 };

/** A species and its level. */
export type Entry = `${ZoneSpecies} ${number}`;

export interface Table {
  readonly entries: readonly Entry[];
  readonly weights: readonly number[];
}

/** Out of 256, in slot order. */
export const GRASS_WEIGHTS = [51, 51, 39, 25, 25, 25, 13, 13, 11, 3] as const;

// oxfmt-ignore
export const GRASS: Readonly<Record<Version, Readonly<Record<Area, readonly Entry[]>>>> = {
  red: {
    center: [
      'Nidoran♂ 22', 'Rhyhorn 25', 'Venonat 22', 'Exeggcute 24', 'Nidorino 31',
      'Exeggcute 25', 'Nidorina 31', 'Parasect 30', 'Scyther 23', 'Chansey 23',
    ],
    east: [
      'Nidoran♂ 24', 'Doduo 26', 'Paras 22', 'Exeggcute 25', 'Nidorino 33',
      'Exeggcute 23', 'Nidoran♀ 24', 'Parasect 25', 'Kangaskhan 25', 'Scyther 28',
    ],
    north: [
      'Nidoran♂ 22', 'Rhyhorn 26', 'Paras 23', 'Exeggcute 25', 'Nidorino 30',
      'Exeggcute 27', 'Nidorina 30', 'Venomoth 32', 'Chansey 26', 'Tauros 28',
    ],
    west: [
      'Nidoran♂ 25', 'Doduo 26', 'Venonat 23', 'Exeggcute 24', 'Nidorino 33',
      'Exeggcute 26', 'Nidoran♀ 25', 'Venomoth 31', 'Tauros 26', 'Kangaskhan 28',
    ],
  },
  blue: {
    center: [
      'Nidoran♀ 22', 'Rhyhorn 25', 'Venonat 22', 'Exeggcute 24', 'Nidorina 31',
      'Exeggcute 25', 'Nidorino 31', 'Parasect 30', 'Pinsir 23', 'Chansey 23',
    ],
    east: [
      'Nidoran♀ 24', 'Doduo 26', 'Paras 22', 'Exeggcute 25', 'Nidorina 33',
      'Exeggcute 23', 'Nidoran♂ 24', 'Parasect 25', 'Kangaskhan 25', 'Pinsir 28',
    ],
    north: [
      'Nidoran♀ 22', 'Rhyhorn 26', 'Paras 23', 'Exeggcute 25', 'Nidorina 30',
      'Exeggcute 27', 'Nidorino 30', 'Venomoth 32', 'Chansey 26', 'Tauros 28',
    ],
    west: [
      'Nidoran♀ 25', 'Doduo 26', 'Venonat 23', 'Exeggcute 24', 'Nidorina 33',
      'Exeggcute 26', 'Nidoran♂ 25', 'Venomoth 31', 'Tauros 26', 'Kangaskhan 28',
    ],
  },
  yellow: {
    center: [
      'Nidoran♂ 14', 'Nidoran♀ 36', 'Exeggcute 24', 'Rhyhorn 20', 'Nidorino 23',
      'Parasect 27', 'Paras 27', 'Parasect 32', 'Tangela 22', 'Chansey 7',
    ],
    east: [
      'Nidoran♂ 21', 'Nidoran♀ 29', 'Exeggcute 22', 'Tauros 21', 'Nidorina 32',
      'Cubone 19', 'Exeggcute 26', 'Marowak 24', 'Chansey 21', 'Scyther 15',
    ],
    north: [
      'Nidoran♂ 36', 'Nidoran♀ 14', 'Exeggcute 20', 'Rhyhorn 25', 'Nidorina 23',
      'Kangaskhan 28', 'Cubone 16', 'Kangaskhan 33', 'Scyther 25', 'Pinsir 15',
    ],
    west: [
      'Nidoran♂ 29', 'Nidoran♀ 21', 'Exeggcute 22', 'Tauros 21', 'Nidorino 32',
      'Cubone 19', 'Exeggcute 26', 'Marowak 24', 'Pinsir 25', 'Tangela 27',
    ],
  },
};

/** One cast in this many gets a bite. */
export const CASTS_PER_BITE: Readonly<Record<Rod, number>> = { old: 1, good: 3, super: 2 };

export const WATER: Readonly<Record<Rod, Table>> = {
  old: { entries: ['Magikarp 5'], weights: [1] },
  good: { entries: ['Goldeen 10', 'Poliwag 10'], weights: [1, 1] },
  super: { entries: ['Dratini 15', 'Krabby 15', 'Psyduck 15', 'Slowpoke 15'], weights: [1, 1, 1, 1] },
};

const YELLOW_SUPER_ROD_WEIGHTS = [102, 76, 51, 27];

export const YELLOW_SUPER_ROD: Readonly<Record<'center' | 'elsewhere', Table>> = {
  center: { entries: ['Magikarp 5', 'Magikarp 10', 'Dratini 10', 'Dragonair 15'], weights: YELLOW_SUPER_ROD_WEIGHTS },
  elsewhere: { entries: ['Magikarp 5', 'Magikarp 10', 'Magikarp 15', 'Dratini 15'], weights: YELLOW_SUPER_ROD_WEIGHTS },
};
