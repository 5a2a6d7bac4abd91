/** The disk would not do it. The message is the cause, in words that fit inside a sentence. */
export class StorageError extends Error {}

export function errorCode(error: unknown): string {
	return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

const causes = new Map([
	['ENOSPC', 'the disk is full'],
	['EDQUOT', 'the disk quota is used up'],
	['EFBIG', 'the file size limit was reached'],
	['EROFS', 'the disk is read-only'],
	['EACCES', 'permission was denied'],
	['EPERM', 'permission was denied'],
	['ENOTDIR', 'a file is in the way of a folder'],
	['EEXIST', 'a file is in the way of a folder'],
	['EISDIR', 'a folder is in the way of a file'],
	['EPIPE', 'its reader has gone'],
	['ENOENT', 'there is no such file or folder'],
]);

/** Names a fault of the disk without naming a path. Any other error is a bug, and is thrown on. */
export function diskCause(error: unknown): string {
	if (error instanceof StorageError) {
		return error.message;
	}

	if (error instanceof Error && 'syscall' in error) {
		return causes.get(errorCode(error)) ?? `the system reported ${errorCode(error)}`;
	}

	throw error;
}
