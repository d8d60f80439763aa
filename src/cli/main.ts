#!/usr/bin/env node
import { Command } from 'commander';
import { commands } from './commands/index.ts';
import { reportFailure } from './failure.ts';

const program = new Command('tallgrass').description('A self-hosted Discord bot with four games.');
for (const command of commands) program.addCommand(command);

await program.parseAsync().catch(reportFailure);
