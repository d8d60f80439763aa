import colors from 'picocolors';
import { DiscordSetupError } from '../../discord/account.ts';
import { StoreSetupError } from '../../store/store.ts';
import { UsageError } from '../failure.ts';
import { loadSettings, type Settings } from '../settings.ts';
import { checkDatabase } from './database.ts';
import { checkDiscord } from './discord.ts';
import { type Finding, problem } from './finding.ts';
import { checkNode, checkSettingNames } from './machine.ts';

const VERDICT_COLOURS = { ok: colors.green, warning: colors.yellow, problem: colors.red };

/** Prints each finding as it is made, and goes on past a problem. It never logs in, migrates or registers commands. */
export async function runDoctor(channelId?: string): Promise<void> {
  let problems = 0;
  const print = ({ verdict, subject, detail }: Finding): void => {
    if (verdict === 'problem') problems++;
    const label = verdict.padEnd(8);
    process.stdout.write(
      `${process.stdout.isTTY ? VERDICT_COLOURS[verdict](label) : label} ${subject.padEnd(11)} ${detail}\n`,
    );
  };
  const runCheck = async (subject: string, check: () => Iterable<Finding> | AsyncIterable<Finding>): Promise<void> => {
    try {
      for await (const finding of check()) print(finding);
    } catch (error) {
      const isExplained = [UsageError, StoreSetupError, DiscordSetupError].some((kind) => error instanceof kind);
      print(problem(subject, isExplained ? (error as Error).message : `The check failed: ${String(error)}`));
    }
  };

  print(checkNode(process.versions.node));
  let settings: Settings | undefined;
  await runCheck('Settings', () => {
    settings = loadSettings();
    return checkSettingNames();
  });
  if (settings) {
    const valid = settings;
    await runCheck('Database', () => checkDatabase(valid));
    await runCheck('Token', () => checkDiscord(valid, channelId));
  }
  if (problems > 0)
    throw new UsageError(
      `Found ${problems === 1 ? 'a problem' : `${problems} problems`}; each line above gives its fix.`,
    );
}
