import os from 'node:os';

/** A shell leaves the `~` in `--data-dir=~/games` as it is, and so do service files and Windows' shells. */
export function expandHome(file: string): string {
	return file.replace(process.platform === 'win32' ? /^~(?=$|[/\\])/ : /^~(?=$|\/)/, () => os.homedir());
}
