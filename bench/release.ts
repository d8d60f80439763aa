// Benchmarks that compare with release 0.1.0 build it from git.
import { execSync } from 'node:child_process';
import { Option } from 'commander';
import { temporaryFolder } from '../harness/temporary-folder.ts';

const RELEASE = 'b4236e2';

export const releaseOption = new Option(
  '--release <folder>',
  `a built checkout of ${RELEASE}, instead of building one`,
);

export function buildRelease(): string {
  const folder = temporaryFolder();
  execSync(`git archive ${RELEASE} | tar -x -C "${folder}"`);
  execSync('node scripts/build.js', { cwd: folder, stdio: 'inherit' });
  return folder;
}
