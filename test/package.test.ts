import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const packages = Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages)
  .filter(([path]) => path !== '')
  .map(([path, entry]) => ({ ...entry, name: path.split('node_modules/').at(-1) }));

const runsOn = (cpu) => (entry) =>
  (entry.os?.includes('linux') ?? true) && (entry.cpu?.includes(cpu) ?? true) && !entry.name.endsWith('musl');

describe('native dependencies', () => {
  it('that ship for linux-x64 ship for linux-arm64 too, those of the build included', () => {
    const families = packages
      .map(({ name, optionalDependencies = {} }) => ({
        name,
        builds: packages.filter((entry) => entry.cpu && entry.name in optionalDependencies),
      }))
      .filter(({ builds }) => builds.some(runsOn('x64')));

    expect(families.map(({ name }) => name)).toContain('@resvg/resvg-js');
    expect(families.filter(({ builds }) => !builds.some(runsOn('arm64'))).map(({ name }) => name)).toEqual([]);
    expect(packages.filter((entry) => !entry.optional && !runsOn('arm64')(entry))).toEqual([]);
  });

  it('of the running bot compile and download nothing when installed', () => {
    expect(packages.filter((entry) => entry.hasInstallScript && !entry.dev && !entry.devOptional)).toEqual([]);
  });
});

// npm ignores a lockfile inside a tarball, so these two rules are what keep an install at the tested versions.
describe('the tarball', () => {
  const { dependencies, optionalDependencies, bundleDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

  it('bundles each dependency, or names its exact version', () => {
    const apart = Object.entries({ ...dependencies, ...optionalDependencies }).filter(
      ([name]) => !bundleDependencies.includes(name),
    );
    expect(apart.filter(([, version]) => !/^\d+\.\d+\.\d+$/.test(version))).toEqual([]);
  });

  it('bundles no native package, which would suit only the machine that packed it', () => {
    const bundled = packages.filter(({ inBundle }) => inBundle);
    expect(bundled.map(({ name }) => name)).toContain('@discordjs/rest');
    expect(bundled.filter(({ cpu }) => cpu)).toEqual([]);
  });
});
