import { describe, expect, it } from 'vitest';
import { between, pick, pickWeighted, Rng, sample } from '../../src/engines/rng.ts';

const draw = (rng, count) => Array.from({ length: count }, () => rng.next());

describe('the generator', () => {
  it('goes on from saved JSON as if it had never stopped', () => {
    const rng = Rng.seeded(7);
    draw(rng, 100);
    const restored = new Rng(JSON.parse(JSON.stringify(rng)));
    expect(draw(restored, 50)).toEqual(draw(rng, 50));
  });

  it('gives neighbouring seeds, streams and indexes even first rolls', () => {
    for (const seeded of [(n) => Rng.seeded(n), (n) => Rng.seeded(1, n), (n) => Rng.seeded(1, 1, n)]) {
      const counts = Array(16).fill(0);
      for (let n = 0; n < 16_000; n++) counts[seeded(n).below(16)]++;
      const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
      expect(chiSquared).toBeLessThan(37.7);
    }
  });

  it('includes both ends of a range', () => {
    const rng = Rng.seeded(1);
    expect(new Set(Array.from({ length: 200 }, () => between(rng, 3, 6)))).toEqual(new Set([3, 4, 5, 6]));
  });

  it('gives each item as many rolls as its weight', () => {
    const picks = [0, 1, 2, 3].map((roll) => pickWeighted({ below: () => roll }, [1, 0, 3], (weight) => weight));
    expect(picks).toEqual([1, 3, 3, 3]);
  });

  it('samples without repeats, and refuses to pick from nothing', () => {
    expect(new Set(sample(Rng.seeded(2), [1, 2, 3, 4, 5], 4)).size).toBe(4);
    expect(() => pick(Rng.seeded(2), [])).toThrow('nothing to pick');
  });
});
