// Where the release broke a rule of Plants, and exactly what differs now that it is kept.
import { expect } from 'vitest';

/** Sleep had a limit of three turns, which its events carried. */
function dropSleepLimit(recorded, today) {
  // Rows are listed in the order of their text, which this changes.
  for (const { MatchLog } of [recorded, today])
    MatchLog.added.sort((a, b) => a.matchId.localeCompare(b.matchId) || a.revision - b.revision);
  for (const { effect } of recorded.MatchLog.added.flatMap(({ events }) => events))
    if (effect?.id === 'sleep') delete effect.turns;
}

/** Each changes the recorded rows in place, and may cut the same part from today's. */
const CORRECTIONS = {
  // A Tower pack paid 2 water, and pays 10.
  'plants:redeem button'({ GardenHolding, GardenLedger }) {
    const isWater = ({ item }) => item === 'water';
    GardenHolding.added.find(isWater).count += 8;
    GardenLedger.added.find(isWater).change += 8;
    GardenLedger.added.find(isWater).balance += 8;
  },

  // Open all also opened the two Tower packs, last of all. These are the plants that they held.
  'plants:open button'(recorded) {
    const isLeft = ({ item }) => ['tower', 'plant:winter-jasmine', 'plant:tulip'].includes(item);
    expect(recorded.GardenLedger.added.filter(isLeft)).toHaveLength(3);
    for (const rows of [recorded.GardenHolding, recorded.GardenLedger]) {
      for (const side of ['removed', 'added']) rows[side] = rows[side].filter((row) => !isLeft(row));
    }
  },

  'plants, tower': dropSleepLimit,

  // In the second fight, the last enemy woke after three turns. It now sleeps on, so the turns after that differ.
  'plants, battle'(recorded, today) {
    dropSleepLimit(recorded, today);
    const [before, now] = [recorded, today].map(({ MatchLog }) =>
      MatchLog.added.find(({ matchId, revision }) => matchId === '<id2>' && revision === 1),
    );
    const woke = before.events.findIndex(
      ({ type, id, plant }) => type === 'effect-ended' && id === 'sleep' && plant === 7,
    );
    expect(before.events[woke - 1]).toEqual({ type: 'slept', plant: 7 });
    expect(now.events[woke]).not.toEqual(before.events[woke]);
    for (const entry of [before, now]) {
      entry.events = [...entry.events.slice(0, woke), entry.events.at(-1)];
    }
  },
};

export function correctPlants(name, recorded, today) {
  CORRECTIONS[name]?.(recorded, today);
}
