import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { importProblem } from '../../scripts/import-direction.js';

it.each([
  ['cli/bot.ts', '../features/index.ts', true],
  ['discord/router.ts', '../host/feature.ts', true],
  ['discord/router.ts', '../features/index.ts', false],
  ['host/host.ts', '../engines/rng.ts', true],
  ['host/host.ts', '../engines/classic/duel.ts', false],
  ['host/host.ts', '@discordjs/rest', false],
  ['discord/rest.ts', '@discordjs/rest', true],
  ['discord/rest.ts', 'discord.js', false],
  ['features/games/battle/classic/mode.ts', '../controls.ts', true],
  ['features/games/battle/start.ts', '../../member/teams/index.ts', true],
  ['features/games/battle/start.ts', '../../member/teams/queries.ts', false],
  ['features/games/battle/start.ts', '../../server/ladder/index.ts', false],
  ['features/games/battle/start.ts', '../../../libraries/scene/index.ts', true],
  ['features/games/battle/start.ts', '../../../libraries/scene/hp-box.ts', false],
  ['libraries/scene/index.ts', '../../features/member/pc/index.ts', false],
  ['engines/classic/duel.ts', 'node:fs', false],
  ['playground/index.ts', '../host/reply.ts', false],
])('%s importing %s is allowed: %s', (file, specifier, allowed) => {
  expect(importProblem(resolve('src', file), specifier) === undefined).toBe(allowed);
});

it.each([
  ['test/support/stage.ts', '../../harness/bot.ts', true],
  ['test/support/stage.ts', 'vitest', true],
  ['test/support/stage.ts', '../../scripts/surface.ts', false],
  ['test/scripts/surface.test.ts', '../../scripts/surface.ts', true],
  ['test/scripts/surface.test.ts', '../../bench/engine.ts', false],
  ['scripts/differential.ts', '../harness/showdown/lockstep.ts', true],
  ['scripts/differential.ts', '../test/support/stage.ts', false],
  ['bench/engine.ts', '../scripts/surface.ts', false],
  ['harness/bot.ts', '../src/cli/bot.ts', true],
  ['harness/bot.ts', '../test/support/stage.ts', false],
  ['harness/bot.ts', 'vitest', false],
  ['src/cli/bot.ts', '../../harness/bot.ts', false],
])('%s importing %s is allowed: %s', (file, specifier, allowed) => {
  expect(importProblem(resolve(file), specifier) === undefined).toBe(allowed);
});
