import { afterAll, expect, it } from 'vitest';
import { pick, Rng } from '../../../src/engines/rng.ts';
import { startGame } from '../games.ts';
import { controlsOf, partsOf, save, TEAMS } from './tape.ts';

/** Plays a game through what its screens offer, and notes each step. */
async function playerOf(seed) {
  const game = await startGame(seed);
  const choices = Rng.seeded(seed, 99);
  const notes = { steps: [], answers: [] };
  const take = async (step) => {
    const { outcome, answer } = await game.take(step);
    notes.steps.push(game.aliases.hide(step));
    notes.answers.push(answer);
    return { message: outcome.message, on: notes.steps.length - 1 };
  };
  const offered = ({ message }, pattern) =>
    controlsOf(message).filter(({ custom_id: id }) => pattern.test(id.split(':').slice(4).join(':')));
  return {
    notes,
    rows: game.rows,
    offers: (screen, pattern) => offered(screen, pattern).length > 0,
    command: (who, command, options) => take({ who, command, options }),
    submit: (who, { on }, fields) => take({ who, on, fields }),
    /** Uses one of the controls whose `route.argument` matches. */
    press(who, screen, pattern, wanted) {
      expect(offered(screen, pattern), `${pattern} on ${screen.message.text}`).not.toEqual([]);
      const { custom_id: customId, options, min_values: count } = pick(choices, offered(screen, pattern));
      const values = options
        ?.filter(({ label }) => !wanted || label.includes(wanted))
        .slice(0, count || 1)
        .map(({ value }) => value);
      return take({ who, on: screen.on, customId, values });
    },
  };
}

const MOVE = /^(play|switch)/;
const isOver = (player, board) => player.offers(board, /^rematch/);

async function watchReplay(player, board) {
  const replay = await player.press('Red', board, /^replay($|\.)/);
  for (let turn = 0; turn < 2; turn++) await player.press('Red', replay, /^replay/);
  await player.command('Red', 'battle replay');
  await player.command('Red', 'battle stats');
  await player.command('Red', 'profile show');
}

const againstComputer = (options) => async (player) => {
  if (options.team) await importTeam(player, 'Red');
  const board = await player.command('Red', 'battle start', options);
  while (!isOver(player, board)) await player.press('Red', board, /^(play|switch|hand)/);
  await watchReplay(player, board);
};

async function classicDuel(player) {
  const board = await player.command('Red', 'battle start', { opponent: 'Blue' });
  await player.press('Blue', board, /^accept/);
  const waiting = ['Red', 'Blue'];
  const picked = {};
  while (!isOver(player, board)) {
    const [, who, doing] = /\*\*(Red|Blue)'s (turn|pick)\*\*/.exec(board.message.text) ?? [];
    if (!who) {
      const leader = waiting.shift();
      await player.press(leader, board, new RegExp(`^play.*\\W${picked[leader]}$`));
      continue;
    }
    await player.press(who, board, MOVE);
    if (doing === 'pick') picked[who] = /\w+$/.exec(partsOf(player.notes.steps.at(-1).customId).argument)[0];
  }
  await watchReplay(player, board);
  await player.command('Blue', 'leaderboard');
}

async function importTeam(player, who) {
  await player.submit(who, await player.command(who, 'team import'), { name: 'Old Guard', paste: TEAMS[who] });
}

const gen1Duel = (options) => async (player) => {
  if (options.team) for (const who of ['Red', 'Blue']) await importTeam(player, who);
  const board = await player.command('Red', 'battle start', { mode: 'gen1', opponent: 'Blue', ...options });
  const accepted = await player.press('Blue', board, /^accept/);
  if (options.team) await player.press('Blue', accepted, /^accept-with/, options.team);
  const panels = { Red: await player.press('Red', board, /^panel/), Blue: await player.press('Blue', board, /^panel/) };
  while (!isOver(player, board)) {
    const who = ['Red', 'Blue'].find((each) => player.offers(panels[each], MOVE));
    await player.press(who, panels[who], MOVE);
  }
  await watchReplay(player, board);
};

const safari = (version) => async (player) => {
  const screen = await player.command('Red', 'safari start', { name: 'Red', version });
  await player.press('Red', screen, /^pay/);
  for (let step = 0; step < 30 && player.offers(screen, /^play/); step++) {
    const throwsBall = step % 4 > 0 && player.offers(screen, /^play.ball/);
    await player.press('Red', screen, throwsBall ? /^play.ball/ : /^play\.(?!leave|run)/);
  }
  await player.command('Red', 'safari leave');
  await player.command('Red', 'safari pc');
};

const plants = (place) => async (player) => {
  await player.press('Red', await player.command('Red', 'plants seeds'), /^open.all/);
  for (const turnsByHand of [4, 0]) {
    const screen = await player.command('Red', `plants ${place}`);
    await player.press('Red', screen, /-fight/);
    for (let turn = 0; turn < turnsByHand && player.offers(screen, /^play/); turn++)
      await player.press('Red', screen, /^(aim|play\.(?!auto))/);
    if (!player.offers(screen, /^play.auto/) && player.offers(screen, /^play/))
      await player.press('Red', screen, /^play/);
    if (player.offers(screen, /^play.auto/)) await player.press('Red', screen, /^play.auto/);
    if (player.offers(screen, /^bless\./)) await player.press('Red', screen, /^bless\.(?!skip)/);
  }
  await player.command('Red', 'plants roster');
};

const GAMES = Object.entries({
  'classic, easy': againstComputer({ difficulty: 'easy' }),
  'classic, normal': againstComputer({ difficulty: 'normal' }),
  'classic, hard': againstComputer({ difficulty: 'hard' }),
  'classic, between members': classicDuel,
  'gen1, easy': againstComputer({ mode: 'gen1', difficulty: 'easy', size: 3 }),
  'gen1, normal, with a saved team': againstComputer({ mode: 'gen1', difficulty: 'normal', team: 'Old Guard' }),
  'gen1, hard': againstComputer({ mode: 'gen1', difficulty: 'hard', size: 1 }),
  'gen1, between members': gen1Duel({ size: 2 }),
  'gen1, between members with saved teams': gen1Duel({ team: 'Old Guard' }),
  'safari, red': safari('red'),
  'safari, yellow': safari('yellow'),
  'plants, battle': plants('battle'),
  'plants, tower': plants('tower'),
}).map(([name, play], index) => ({ name, play, seed: index + 1 }));

const results = [];

it.each(GAMES)('records $name', async ({ name, play, seed }) => {
  const player = await playerOf(seed);
  await play(player);
  const rows = await player.rows();
  expect(
    rows.Match.added.filter(({ endedAt }) => !endedAt),
    'unfinished matches',
  ).toEqual([]);
  results.push({ name, seed, steps: player.notes.steps, answers: player.notes.answers, rows });
});

afterAll(() => save('games', results));
