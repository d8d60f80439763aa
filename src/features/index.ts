import type { Feature } from '../host/feature.ts';
import { admin } from './admin/index.ts';
import { bag } from './bag/index.ts';
import { battle, streak } from './battle/index.ts';
import { calc } from './calc/index.ts';
import { cup } from './cup/index.ts';
import { daily } from './daily/index.ts';
import { help } from './help/index.ts';
import { journey } from './journey/index.ts';
import { ladder } from './ladder/index.ts';
import { leaderboard } from './leaderboard/index.ts';
import { matchup } from './matchup/index.ts';
import { pc } from './pc/index.ts';
import { plants } from './plants/index.ts';
import { pokedex } from './pokedex/index.ts';
import { profile } from './profile/index.ts';
import { roundRobin } from './round-robin/index.ts';
import { safari } from './safari/index.ts';
import { sightings } from './sightings/index.ts';
import { teams } from './teams/index.ts';
import { trade } from './trade/index.ts';

/** Every feature, in the order that `/help` lists them. */
export const features: Feature[] = [
  battle,
  ladder,
  streak,
  cup,
  daily,
  teams,
  // Before the features that add to it, so that an erasure locks the member's collection first.
  pc,
  bag,
  trade,
  sightings,
  journey,
  safari,
  plants,
  pokedex,
  calc,
  matchup,
  roundRobin,
  leaderboard,
  profile,
  admin,
  help,
];
