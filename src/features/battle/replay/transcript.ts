import { tidyName } from '../../../host/widgets/text.ts';
import { plainName } from '../../pokemon/index.ts';
import { type Cast, castOf } from '../gen1/cast.ts';
import { verdict } from '../wording.ts';
import type { Recording } from './recording.ts';
import type { Field } from './reel.ts';
import { turnName, withNickname } from './screen.ts';

/** The whole battle as plain text. Names stand as typed, but can't break a line or turn the text around. */
export function transcribe(recording: Recording): string {
  const { reel, turns, ending } = recording;
  const { trainers, nicknames } = castOf(recording);
  const tidyTeam = (team: (string | undefined)[]): (string | undefined)[] => team.map((name) => name && tidyName(name));
  const cast: Cast = {
    trainers: [tidyName(trainers[0]), tidyName(trainers[1])],
    nicknames: [tidyTeam(nicknames[0]), tidyTeam(nicknames[1])],
  };

  const paragraphs = [
    [
      `${reel.title} battle: ${cast.trainers.join(' vs ')}`,
      `Ended ${ending.at.toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    ],
    ...turns.map(({ events, field }, index) => [
      turnName(index),
      ...[...reel.tell(events, cast, 'plain'), ...healthLines(field, cast)].map((line) => `  ${line}`),
    ]),
    [verdict(ending, (seat) => cast.trainers[seat] ?? '', '')],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function healthLines(field: Field, cast: Cast): string[] {
  const sides = field.flatMap((fighter, seat) =>
    fighter ? `${plainName(withNickname(fighter, seat, cast))} ${fighter.hp}/${fighter.maxHp} HP` : [],
  );
  return sides.length > 0 ? [`[${sides.join(' | ')}]`] : [];
}
