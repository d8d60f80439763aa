import { tidyName } from '../../../../host/widgets/text.ts';
import { type Field, type Names, turnName } from '../../../../libraries/battle-view/index.ts';
import { plainName } from '../../../../libraries/pokemon/index.ts';
import { namesOf } from '../brought-team.ts';
import { verdict } from '../wording.ts';
import type { FinishedRecording } from './recording.ts';
import { withNickname } from './screen.ts';

/** The whole battle as plain text. Names stand as typed, but lose line breaks and right-to-left marks. */
export function transcribe(recording: FinishedRecording): string {
  const { reader, turns, ending } = recording;
  const { trainers, nicknames } = namesOf(recording);
  const tidyTeam = (team: (string | undefined)[]): (string | undefined)[] => team.map((name) => name && tidyName(name));
  const names: Names = {
    trainers: [tidyName(trainers[0] ?? ''), tidyName(trainers[1] ?? '')],
    nicknames: [tidyTeam(nicknames[0]), tidyTeam(nicknames[1])],
  };

  const paragraphs = [
    [
      `${reader.title} battle: ${names.trainers.join(' vs ')}`,
      `Ended ${ending.at.toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    ],
    ...turns.map(({ events, field }, index) => [
      turnName(index),
      ...[...reader.narrate(events, names, 'plain'), ...healthLines(field, names)].map((line) => `  ${line}`),
    ]),
    [verdict(ending, (seat) => names.trainers[seat] ?? '', '')],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function healthLines(field: Field, names: Names): string[] {
  const sides = field.flatMap((fighter, seat) =>
    fighter ? `${plainName(withNickname(fighter, seat, names))} ${fighter.hp}/${fighter.maxHp} HP` : [],
  );
  return sides.length > 0 ? [`[${sides.join(' | ')}]`] : [];
}
