import { expect, it } from 'vitest';
import { currentSurface, releasedSurface } from '../../scripts/surface.ts';
import { Router } from '../../src/discord/router.ts';
import { features } from '../../src/features/index.ts';
import { parseCustomId } from '../../src/host/custom-id.ts';

it('keeps every released command, option, flag, setting, game and migration', () => {
  const current = new Set(currentSurface());
  expect(releasedSurface().length).toBeGreaterThan(100);
  expect(releasedSurface().filter((fact) => !current.has(fact))).toEqual([]);
});

it('finds a route for every released custom id', () => {
  const router = new Router(features);
  const ids = releasedSurface().flatMap((fact) => /^custom id (.*)/.exec(fact)?.[1] ?? []);
  expect(ids.length).toBeGreaterThan(50);
  expect(ids.filter((id) => !router.forClick(parseCustomId(id)))).toEqual([]);
});
