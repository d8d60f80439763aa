import type { APIEmbedField } from 'discord-api-types/v10';
import { type Move, moveById, type MoveId, type Species } from '../../engines/dex/index.ts';

function describeMove({ name, type, power }: Move): string {
  return `**${name}** · ${type}${power > 1 ? ` ${power}` : ''}`;
}

export function learnsetFields({ levelUp, learnable }: Species): APIEmbedField[] {
  const firstLevels = new Map<MoveId, number>();
  for (const [level, move] of levelUp) if (!firstLevels.has(move)) firstLevels.set(move, level);
  const byLevel = [...firstLevels].map(
    ([move, level]) => `\`${String(level).padStart(2, '0')}\` ${describeMove(moveById(move))}`,
  );
  const others = learnable.filter((move) => !firstLevels.has(move)).map((move) => moveById(move).name);
  return [
    { name: 'By level, with type and power', value: byLevel.join('\n') },
    ...(others.length === 0 ? [] : [{ name: 'By machine, gift or earlier stage', value: others.sort().join(', ') }]),
  ];
}
