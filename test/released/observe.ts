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

  hide(value) {
    const text = this.ids.reduce((rest, id, index) => rest.replaceAll(id, `<id${index + 1}>`), JSON.stringify(value));
    return JSON.parse(text.replace(NEW_SNOWFLAKE, '<snowflake>'));
  }

  reveal(value) {
    return JSON.parse(JSON.stringify(value).replace(/<id(\d+)>/g, (_, number) => this.ids[number - 1]));
  }
}

export async function randomIds(world) {
  return (await sql(world, 'SELECT id FROM "Match" UNION ALL SELECT id FROM "Team"')).map(({ id }) => id);
}

/** Runs a member's action to its end, and notes what kind of answer it got. */
export async function observe(world, aliases, act) {
  const outcome = await act();
  await world.settle();
  await aliases.learn(world);
  return { outcome, answer: { kind: outcome.kind, isPrivate: outcome.isPrivate } };
}
