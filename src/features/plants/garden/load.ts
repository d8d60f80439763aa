import { z } from 'zod';
import { BLESSING_IDS } from '../../../engines/plants/blessings.ts';
import { DIFFICULTIES } from '../../../engines/plants/enemies.ts';
import { SPECIES_IDS } from '../../../engines/plants/species/index.ts';
import { TOWER_HEIGHT } from '../../../engines/plants/tower.ts';
import { prepared, timeFromJson } from '../../../store/sql.ts';
import type { Transaction } from '../../../store/store.ts';
import type { Garden, Item } from './garden.ts';

export const speciesSchema = z.enum(SPECIES_IDS);
export const blessingsSchema = z.array(z.enum(BLESSING_IDS));
export const difficultySchema = z.literal(DIFFICULTIES);
export const towerStageSchema = z.int().min(1).max(TOWER_HEIGHT);

const side = z.array(speciesSchema).min(1);
const time = z.string().transform((text) => timeFromJson(text).getTime());

const gardenSchema = z.object({
  userId: z.string(),
  prompt: z.int(),
  team: side,
  fought: z.array(speciesSchema),
  encounters: z.object({ 1: side, 2: side, 3: side, 4: side, 5: side }),
  difficulty: difficultySchema,
  openDifficulty: difficultySchema,
  towerRun: z.object({ stage: towerStageSchema, enemies: side, blessings: blessingsSchema, offer: blessingsSchema }),
  bestTowerStage: z.int(),
  lesserPacksDay: z.int(),
  lesserPacks: z.int(),
  plants: z.array(
    z.object({
      species: speciesSchema,
      level: z.int(),
      xp: z.int(),
      stage: z.literal([1, 2, 3]),
      seedTakenAt: time.nullable().transform((at) => at ?? undefined),
    }),
  ),
  holdings: z
    .array(z.object({ item: z.string(), count: z.int() }))
    .transform((holdings) => new Map(holdings.map(({ item, count }) => [item as Item, count]))),
  prizesPaidAt: z
    .array(z.object({ stage: towerStageSchema, paidAt: time }))
    .transform((prizes) => new Map(prizes.map(({ stage, paidAt }) => [stage, paidAt]))),
  crops: z
    .array(z.object({ plot: z.int(), species: speciesSchema, stagesGrown: z.int(), since: time }))
    .transform((crops) => new Map(crops.map(({ plot, ...crop }) => [plot, crop]))),
});

/** One statement: it reads one moment's state, and takes one round trip where the typed client takes five. */
const SELECT_GARDEN = prepared(
  'garden',
  `
  SELECT row_to_json(garden)::text AS json FROM (
    SELECT g.*,
      (SELECT coalesce(json_agg(p), '[]') FROM "GardenPlant" p WHERE p."userId" = g."userId") AS plants,
      (SELECT coalesce(json_agg(h), '[]') FROM "GardenHolding" h WHERE h."userId" = g."userId") AS holdings,
      (SELECT coalesce(json_agg(c), '[]') FROM "GardenCrop" c WHERE c."userId" = g."userId") AS crops,
      (SELECT coalesce(json_agg(t), '[]') FROM "TowerPrize" t WHERE t."userId" = g."userId") AS "prizesPaidAt"
    FROM "Garden" g WHERE g."userId" = $1
  ) garden`,
);

export async function loadGarden(db: Transaction, userId: string): Promise<Garden | undefined> {
  const [row] = await db.$queryRawUnsafe<{ json: string }[]>(SELECT_GARDEN, userId);
  return row ? gardenSchema.parse(JSON.parse(row.json)) : undefined;
}
