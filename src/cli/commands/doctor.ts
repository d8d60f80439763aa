import { Command } from 'commander';

export const doctorCommand = new Command('doctor')
  .description('check Node, the settings, the token and the database, and print the invite link')
  .action(async () => (await import('../doctor/doctor.ts')).runDoctor());
