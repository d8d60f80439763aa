import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { pino } from 'pino';
import { startBot } from '../../src/cli/bot.ts';
import { reportFailure, UsageError } from '../../src/cli/failure.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { Rng } from '../../src/engines/rng.ts';
import { openPlayground } from '../../src/playground/index.ts';
import { emptyStore } from '../../test/support/database.ts';
import { launchChromium } from './browser.ts';
import { takeShot, type Camera } from './camera.ts';
import type { Scene, Shot } from './scene.ts';

const SCENES = join(import.meta.dirname, 'scenes');
const sceneNames = readdirSync(SCENES).map((file) => file.replace(/\.ts$/, ''));

/** A grey disc as large as Discord's largest thumbnail, so that text wraps as it does beside a real sprite. */
async function serveStandInSprite(): Promise<string> {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><circle cx="40" cy="40" r="40" fill="gray"/></svg>';
  const server = createServer((_, response) => response.setHeader('content-type', 'image/svg+xml').end(svg));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/{id}.svg`;
}

async function loadScene(name: string): Promise<Scene> {
  if (!name.endsWith('.ts') && !sceneNames.includes(name)) {
    throw new UsageError(`There is no scene ${name}. Name a .ts file, or one of ${sceneNames.join(', ')}.`);
  }
  const path = name.endsWith('.ts') ? resolve(name) : join(SCENES, `${name}.ts`);
  return ((await import(pathToFileURL(path).href)) as { scene: Scene }).scene;
}

async function film(scene: Scene, camera: Camera, spriteUrl: string): Promise<void> {
  const clock = { time: Date.UTC(2026, 0, 5, 12) };
  const now = (): number => clock.time;
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-scene-'));
  const playground = await openPlayground({ folder, port: 0, now, warn: console.error });
  const { discord, ash, misty } = playground;
  let seedsGiven = 0;
  const bot = await startBot({
    settings: { ...parseSettings({ DISCORD_API_URL: discord.apiUrl, SPRITE_URL: spriteUrl }), token: discord.token },
    db: (await emptyStore()).db,
    log: pino({ level: 'warn' }),
    now,
    newRng: () => Rng.seeded(1, seedsGiven++),
    onFatal: reportFailure,
  });
  const shoot = async (name: string, shot: Shot = {}): Promise<void> => {
    await bot.settle();
    await takeShot(camera, playground, name, shot);
  };
  try {
    await scene({ discord, bot, ash, misty, clock, shoot });
  } finally {
    await bot.stop();
    await playground.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

await new Command('npm run screenshots --')
  .description('Play scenes in the playground, and write their pictures for the docs to docs/images.')
  .argument('[scenes...]', 'names from scripts/screenshots/scenes, or paths of .ts files', sceneNames)
  .option('--all', 'write every shot instead, at both widths and with stand-in sprites, to results/screenshots')
  .option('--only <pattern>', 'take only the shots whose names match')
  .action(async (names: string[], { all = false, only = '' }: { all?: boolean; only?: string }) => {
    const scenes = await Promise.all(names.map(loadScene));
    const spriteUrl = all ? await serveStandInSprite() : '';
    const browser = await launchChromium();
    const camera = {
      browser,
      everything: all,
      only: new RegExp(only),
      folder: all ? 'results/screenshots' : 'docs/images',
    };
    for (const scene of scenes) await film(scene, camera, spriteUrl);
    await browser.close();
  })
  .parseAsync()
  .catch(reportFailure);
// The database stays open from scene to scene, and would keep the process alive.
process.exit(0);
