import { createHash } from 'node:crypto';
import { FIXED_ID } from './recording.ts';
import { sql } from './rows.ts';

const NEW_SNOWFLAKE = new RegExp(`\\b(?!${FIXED_ID})\\d{19}\\b`, 'g');

/** Stands `<id1>`, `<id2>`… in for the random ids of matches and teams, in the order that they appear. */
export class Aliases {
  private readonly ids = [];

  constructor(private readonly kept = []) {}

  async learn(world) {
    for (const id of await randomIds(world)) if (!this.kept.includes(id) && !this.ids.includes(id)) this.ids.push(id);
  }

  hideIn(text) {
    return this.ids
      .reduce((rest, id, index) => rest.replaceAll(id, `<id${index + 1}>`), text)
      .replace(NEW_SNOWFLAKE, '<snowflake>');
  }

  hide(value) {
    return JSON.parse(this.hideIn(JSON.stringify(value)));
  }

  reveal(value) {
    return JSON.parse(JSON.stringify(value).replace(/<id(\d+)>/g, (_, number) => this.ids[number - 1]));
  }
}

export async function randomIds(world) {
  return (await sql(world, 'SELECT id FROM "Match" UNION ALL SELECT id FROM "Team"')).map(({ id }) => id);
}

const messagesOf = ({ discord }) => discord.server.channels.flatMap((channel) => channel.messages);

/** Runs a member's action to its end. `screens` holds any modal, and every message that was posted or edited. */
export async function observe(world, aliases, act) {
  const before = new Map(messagesOf(world).map((message) => [message, message.state]));
  const outcome = await act();
  await world.settle();
  await aliases.learn(world);
  const others = messagesOf(world).filter(
    (message) => message !== outcome.message && message.state !== before.get(message),
  );
  const screens = aliases.hide({
    modal: outcome.modal?.body,
    answer: outcome.message && screenOf(outcome.message, aliases),
    others: others.map((message) => screenOf(message, aliases)),
  });
  return { outcome, answer: { kind: outcome.kind, isPrivate: outcome.isPrivate }, screens };
}

function screenOf({ state: { content, embeds, components, files }, isPrivate, pinged }, aliases) {
  const digest = ({ name, data }) =>
    createHash('sha256')
      .update(name.endsWith('.png') ? data : aliases.hideIn(data.toString()))
      .digest('hex');
  return {
    content,
    embeds,
    components,
    isPrivate,
    pinged,
    files: files.map((file) => ({ name: file.name, description: file.description, sha256: digest(file) })),
  };
}
