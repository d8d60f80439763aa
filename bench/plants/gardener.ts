import { DAY } from '../../harness/clock.ts';
import type { BlessingId } from '../../src/engines/plants/blessings.ts';
import { battleOpposition, rollBattleEnemies, type Difficulty } from '../../src/engines/plants/enemies.ts';
import * as growth from '../../src/engines/plants/growth.ts';
import * as packs from '../../src/engines/plants/packs.ts';
import * as spoils from '../../src/engines/plants/rewards.ts';
import { PLANTS_TO_UNLOCK_SOIL, stagesToRipen } from '../../src/engines/plants/soil.ts';
import type { SpeciesId } from '../../src/engines/plants/species/index.ts';
import * as tower from '../../src/engines/plants/tower.ts';
import type { Rng } from '../../src/engines/rng.ts';
import { fightOnAuto, takeBlessing } from './fights.ts';

type Owned = growth.Plant & growth.Progress & { duplicates: number };

/** A simulated player, who keeps the starting four as a team and fights on Auto. */
export class Gardener {
  readonly plants = new Map<SpeciesId, Owned>();
  readonly supplies = Object.fromEntries(spoils.SUPPLIES.map((item) => [item, 0])) as Record<spoils.Supply, number>;
  readonly team: Owned[];
  day = 0;
  xpEarned = 0;
  /** The blessings of the run in progress: one for each stage cleared. */
  run: BlessingId[] = [];
  private lesserPacksToday = 0;
  private readonly prizesPaidAt = new Map<number, number>();

  constructor(readonly rng: Rng) {
    for (const species of packs.startingPlants(rng)) this.receive(species);
    this.team = [...this.plants.values()];
    this.supplies.general = packs.STARTING_PACKS;
  }

  get hasSoil(): boolean {
    return this.plants.size >= PLANTS_TO_UNLOCK_SOIL;
  }

  get isFullyGrown(): boolean {
    return this.team.every(({ level, stage }) => level === growth.MAX_LEVEL && stage === growth.FINAL_STAGE);
  }

  nextDay(): void {
    this.day++;
    this.lesserPacksToday = 0;
  }

  battle(difficulty: Difficulty, team = this.team): boolean {
    const rolled = rollBattleEnemies(this.rng, difficulty);
    const { won } = fightOnAuto(this.rng, { team, ...battleOpposition(difficulty, rolled, [...this.plants.values()]) });
    const { rng, lesserPacksToday } = this;
    this.earn(
      won ? spoils.battleWinRewards(rng, difficulty, rolled) : spoils.defeatRewards(difficulty, lesserPacksToday),
      team,
    );
    return won;
  }

  /** Fights the run's next stage. */
  climb(): boolean {
    const stage = this.run.length + 1;
    const opposition = tower.towerOpposition(stage, tower.rollTowerEnemies(this.rng, stage));
    const { won } = fightOnAuto(this.rng, { team: this.team, blessings: this.run, ...opposition });
    const isDue = tower.prizeDueAt(stage, this.prizesPaidAt) <= this.day * DAY;
    if (won && isDue) this.prizesPaidAt.set(stage, this.day * DAY);
    this.earn(
      won ? spoils.towerWinRewards(stage, isDue) : spoils.defeatRewards(undefined, this.lesserPacksToday),
      this.team,
    );
    this.run = won && stage < tower.TOWER_HEIGHT ? [...this.run, takeBlessing(this.rng)] : [];
    return won;
  }

  redeemTowerPacks(): void {
    this.supplies.water += packs.TOWER_PACK_WATER * this.supplies.tower;
    this.supplies.tower = 0;
  }

  openAll(): void {
    for (const pack of packs.PACKS) {
      for (; this.supplies[pack] > 0; this.supplies[pack]--) this.receive(packs.openPack(this.rng, pack));
    }
  }

  waterTeam(): void {
    for (; this.supplies.water > 0; this.supplies.water--) {
      const lowest = this.team.reduce((a, b) => (b.level < a.level ? b : a));
      if (lowest.level === growth.MAX_LEVEL) return;
      Object.assign(lowest, growth.watered(lowest));
    }
  }

  evolveTeam(): void {
    for (const plant of this.team) {
      const evolution = growth.nextEvolution(plant.stage);
      if (!evolution || plant.level < evolution.level || plant.duplicates < evolution.duplicates) continue;
      plant.duplicates -= evolution.duplicates;
      plant.stage = evolution.stage;
    }
  }

  /** A day's work in the Soil: one harvest for each member of the team that is short of duplicates. */
  tendSoil(): void {
    for (const plant of this.team) {
      const cost = stagesToRipen(plant.species);
      const isShort = plant.duplicates < (growth.nextEvolution(plant.stage)?.duplicates ?? 0);
      if (!this.hasSoil || !isShort || this.supplies.fertilizer < cost) continue;
      this.supplies.fertilizer -= cost;
      plant.duplicates++;
    }
  }

  private receive(species: SpeciesId): void {
    const owned = this.plants.get(species);
    if (owned) owned.duplicates++;
    else this.plants.set(species, { species, level: 1, stage: 1, xp: 0, duplicates: 0 });
  }

  private earn({ supplies, xp }: spoils.Rewards, team: Owned[]): void {
    for (const item of spoils.SUPPLIES) this.supplies[item] += supplies[item] ?? 0;
    this.lesserPacksToday += supplies.lesser ?? 0;
    const shares = growth.shareXp(
      team.map(({ level }) => level),
      xp,
    );
    team.forEach((plant, slot) => Object.assign(plant, growth.gainXp(plant, shares[slot]!)));
    this.xpEarned += shares.reduce((sum, share) => sum + share);
  }
}
