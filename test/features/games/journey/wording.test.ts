import { expect, test } from 'vitest';
import { findMove, findSpecies } from '../../../../src/engines/dex/index.ts';
import { newsLines } from '../../../../src/features/games/journey/wording.ts';

const learned = (id, species, move, isInUse) => ({
  type: 'learned',
  id,
  species: findSpecies(species).id,
  move: findMove(move).id,
  isInUse,
});

test("each Pokémon's new moves share one line", () => {
  const news = [
    learned('a', 'Beedrill', 'Rage', true),
    learned('a', 'Beedrill', 'Agility', false),
    learned('b', 'Beedrill', 'Rage', true),
  ];
  expect(newsLines(news, new Map())).toEqual([
    '📘 Beedrill learned **Rage** and **Agility** (pick in Party)',
    '📘 Beedrill learned **Rage**',
  ]);
});
