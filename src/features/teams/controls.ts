import { customIds } from '../../host/custom-id.ts';
import type { Team } from './shelf.ts';

export const teamsId = customIds('team');

/** A team's revision is its prompt, so a doubled click changes it once. */
export function teamId({ id, revision }: Team, route: string, ...argument: (string | number)[]): string {
  return teamsId(route, { subject: id, prompt: revision, argument: argument.join('.') });
}

export const TEAM_COLOUR = 0x4f9fe8;
