import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { SERVER_ID } from '../../harness/fixture-server.ts';
import { Rng } from '../../src/engines/rng.ts';
import { stage } from '../support/stage.ts';

export const FOLDER = 'test/fixtures/released';
export const BACKUP = `${FOLDER}/backup.jsonl.gz`;

const RECORDED_AT = Date.UTC(2026, 0, 5, 12);
const MEMBERS = ['Red', 'Blue', 'Green', 'Gold', 'Silver', 'Crystal', 'Ruby', 'Oak'];
const CHANNELS = ['lobby', 'classic', 'gen1', 'computer', 'hand', 'draft', 'solo', 'challenge', 'finished', 'busy'];

/** The ids that the recording names all start so, which those that the local Discord makes never do. */
export const FIXED_ID = '1300000000000000';

export const readLines = (path) =>
  gunzipSync(readFileSync(path))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const recorded = (name) => readLines(`${FOLDER}/${name}.jsonl.gz`);

/** The bot at the time of the recording, with its members and channels. */
export async function recordedStage() {
  const world = await stage({ discord: { serverId: SERVER_ID }, env: { SPRITE_URL: 'http://127.0.0.1/{id}.png' } });
  const { discord } = world;
  const channels = Object.fromEntries(
    CHANNELS.map((name, index) => [name, discord.server.addChannel(name, `${FIXED_ID}${400 + index}`)]),
  );
  const members = Object.fromEntries(
    MEMBERS.map((name, index) => {
      const permissions = name === 'Oak' ? ['ManageGuild'] : undefined;
      return [name, discord.member(name, channels.lobby, { id: `${FIXED_ID}${500 + index}`, permissions })];
    }),
  );

  let seed = [0, 0];
  let seedsGiven = 0;
  const restart = () => world.restart({ newRng: () => Rng.seeded(...seed, seedsGiven++) });
  /** Each action has seeds of its own, so that one which draws more of them does not shift the rest. */
  const reseed = (game, step) => {
    seed = [game, step];
    seedsGiven = 0;
  };
  world.clock.time = RECORDED_AT;
  await restart();
  return { world, members, channels, restart, reseed };
}
