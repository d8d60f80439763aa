import { UsageError } from '../failure.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'part of that path is a file, not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Rethrows a file system's error in plain words. */
export function cannot(verb: 'read' | 'write', path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new UsageError(`Can't ${verb} "${path}": ${REASONS[error.code ?? ''] ?? error.message}.`);
  };
}
