import fs from 'node:fs';
import {Socket} from 'node:net';

/** A log's reader may fall this many bytes behind, and later lines are dropped. */
const longestBacklog = 256 * 1024;

export type Output = {
	write(text: string): void;
	/** Resolves once all that was written has gone, or failed. */
	flushed(): Promise<void>;
};

/** Standard output or standard error, with every failure told to `onError` and none thrown. */
export function processOutput(
	stream: NodeJS.WriteStream & {fd: number},
	onError: (error: unknown) => void,
): Output {
	const {fd} = stream;
	let latest = Promise.resolve();
	stream.on('error', onError);

	function writeToSocket(text: string): void {
		latest = new Promise((resolve) => {
			stream.write(text, (error) => resolve(error ? onError(error) : undefined));
		});
	}

	// Node's own stream for a file reports success after a partial write, as on a nearly full disk.
	function writeToFile(text: string): void {
		try {
			fs.writeFileSync(fd, text);
		} catch (error) {
			onError(error);
		}
	}

	return {
		write: stream instanceof Socket ? writeToSocket : writeToFile,
		flushed: (): Promise<void> => latest,
	};
}

/** Standard output as a log: what cannot be written now is lost, and never waited for. */
export function processLog(): Output {
	const {stdout} = process;
	// Node's writes to a terminal block, so Ctrl+S would hang the server. No public call turns that off.
	(stdout as {_handle?: {setBlocking?(blocks: boolean): void}})._handle?.setBlocking?.(false);
	const {write, flushed} = processOutput(stdout, () => {});
	return {
		flushed,
		write: (text: string): void => (stdout.writableLength < longestBacklog ? write(text) : undefined),
	};
}
