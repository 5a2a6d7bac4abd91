import {removeFile} from '../storage/files/folders.ts';
import '../storage/files/home.ts';
import fs from 'node:fs';
import path from 'node:path';
import {crc32} from 'node:zlib';
import envPaths from 'env-paths';

const checksumLength = 4;
const mostBytes = 32 * 1024 * 1024;

type CodeCache = {read(): Buffer | undefined; write(code: Buffer): void};

/** Under sudo the home folder may be someone else's, whose code must not be run, nor their folder written in. */
function isOwn({uid}: fs.Stats): boolean {
	return uid === (process.getuid?.() ?? uid);
}

/** Makes a folder, inside one that is the user's own. */
function makeOwnFolder(folder: string): boolean {
	const stats = fs.statSync(folder, {throwIfNoEntry: false});
	if (stats || !makeOwnFolder(path.dirname(folder))) {
		return stats !== undefined && isOwn(stats);
	}

	fs.mkdirSync(folder, {mode: 0o700});
	return true;
}

/** One file of V8's compiled code for a program. Whatever is wrong with it, the start is only slower. */
export function codeCache(source: Buffer): CodeCache {
	// The specification says to ignore a relative path, under which code would be run from the current folder.
	if (!path.isAbsolute(process.env.XDG_CACHE_HOME ?? '')) {
		delete process.env.XDG_CACHE_HOME;
	}

	const file = path.join(envPaths('battleship', {suffix: ''}).cache, 'compiled-code');
	// V8 checks only the length of the source, and crashes on damaged code.
	const checksumOf = (code: Buffer): number =>
		crc32(code, crc32(source, crc32(process.version + process.arch)));
	return {
		read(): Buffer | undefined {
			try {
				const stats = fs.statSync(file);
				const kept =
					stats.isFile() && isOwn(stats) && stats.size <= mostBytes ? fs.readFileSync(file) : undefined;
				const code = kept?.subarray(checksumLength);
				return code && kept?.readUInt32BE() === checksumOf(code) ? code : undefined;
			} catch {
				return undefined;
			}
		},
		write(code: Buffer): void {
			try {
				if (makeOwnFolder(path.dirname(file))) {
					const checksum = Buffer.alloc(checksumLength);
					checksum.writeUInt32BE(checksumOf(code));
					// A start that meets a file half written finds its checksum wrong, and writes it again.
					removeFile(file);
					fs.writeFileSync(file, Buffer.concat([checksum, code]), {mode: 0o600, flag: 'wx'});
				}
			} catch {}
		},
	};
}
