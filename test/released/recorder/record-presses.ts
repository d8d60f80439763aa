import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { features } from '../../../src/features/index.ts';
import { backUpStore } from '../../support/backups.ts';
import { presserOn } from '../presses.ts';
import { BACKUP, recordedStage } from '../recording.ts';
import { sql } from '../rows.ts';
import { setScenes } from './scenes.ts';
import { controlsOf, partsOf, save, TEAMS } from './tape.ts';

const TYPED = { paste: TEAMS.Blue, level: '50' };
const TRIES_OF_A_KIND = 4;

it('records a backup, and a press of every kind of control against it', async () => {
  const stage = await recordedStage();
  const { world } = stage;
  await setScenes(stage);
  copyFileSync(await backUpStore(world.store), BACKUP);

  const seats = await sql(
    world,
    'SELECT id, game, "messageId", "userId" FROM "Match" JOIN "Seat" ON id = "matchId" ORDER BY seat',
  );
  const queue = world.discord.server.channels
    .flatMap(({ messages }) => messages)
    .flatMap((message) => {
      const seated = seats.filter(({ messageId }) => messageId === message.id).map(({ userId }) => userId);
      const users = seated.length > 0 ? seated : [message.origin?.userId];
      return Object.values(stage.members)
        .filter(({ id }) => users.includes(id))
        .flatMap(({ name }) => pressesOn(message, name));
    });
  const kindOf = ({ customId, values, modal }) => {
    const { route, subject } = partsOf(customId);
    const game = seats.find(({ id }) => id === subject)?.game;
    return [route, modal ? 'modal' : values ? 'menu' : 'button', game].filter(Boolean).join(' ');
  };

  const press = await presserOn(stage);
  const found = new Map();
  const tries = new Map();
  const tried = new Set();
  for (const control of queue) {
    const kind = kindOf(control);
    const key = `${kind} ${control.who} ${partsOf(control.customId).subject} ${partsOf(control.customId).argument.replace(/\d+/g, '')}`;
    const best = found.get(kind);
    if (
      tried.has(key) ||
      best?.worth === 2 ||
      (best?.worth === 1 && tries.get(kind) >= TRIES_OF_A_KIND && !kind.includes(':accept'))
    )
      continue;
    tried.add(key);
    tries.set(kind, (tries.get(kind) ?? 0) + 1);

    const { outcome, answer, changes } = await press(control);
    const worth = worthOf(outcome, changes);
    if (!best || worth > best.worth) found.set(kind, { worth, result: { kind, ...control, answer, changes } });
    // What a press offers next is good against the backup only if it changed nothing.
    if (worth === 2) continue;
    if (outcome.modal) queue.push(submissionOf(outcome.modal, control));
    else if (outcome.message) queue.push(...pressesOn(outcome.message, control.who));
  }

  const kept = [...found.keys()].sort((a, b) => a.localeCompare(b)).map((kind) => found.get(kind).result);
  save('presses', kept);
  const routes = features.flatMap(({ name, routes = {} }) => Object.keys(routes).map((route) => `${name}:${route}`));
  const pressed = kept.map(({ customId }) => partsOf(customId).route);
  expect(
    routes.filter((route) => !pressed.includes(route)),
    'routes that no scene leads to',
  ).toEqual([]);
});

/** A press that changes rows shows more than one that only draws, and that more than a refusal. */
function worthOf({ message, kind }, changes) {
  if (Object.keys(changes).length > 0) return 2;
  return kind === 'reply' &&
    message.isPrivate &&
    message.embeds.length + message.files.length + message.selects.length === 0
    ? 0
    : 1;
}

function pressesOn(message, who) {
  const { id, isPrivate, channel } = message;
  return controlsOf(message).map((control) => ({
    who,
    channelId: channel.id,
    message: { id, isPrivate },
    customId: control.custom_id,
    values: 'min_values' in control ? picksFrom(control, channel) : undefined,
  }));
}

function picksFrom({ custom_id: id, options, min_values: fewest }, channel) {
  if (!options) return [channel.id];
  // A team's first member can't be made its lead.
  if (partsOf(id).route === 'team:member') return [options.at(-1).value];
  const changesFirst = options.toSorted((a, b) => Number(a.default ?? false) - Number(b.default ?? false));
  return changesFirst.slice(0, fewest || 1).map(({ value }) => value);
}

function submissionOf({ body, fields }, { who, channelId, message }) {
  const entries = fields.map(({ input: { custom_id: id, options } }) => [
    id,
    options ? [options[0].value] : (TYPED[id] ?? 'Sprout'),
  ]);
  return { who, channelId, message, customId: body.custom_id, modal: body, fields: Object.fromEntries(entries) };
}
