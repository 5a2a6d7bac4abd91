import fs from 'node:fs';
import {fingerprintOf, parseKey} from './keys.ts';

export type Permit = {readonly allowsPty: boolean};

export type AuthorizedKeys = {
	/** By fingerprint. */
	readonly permits: ReadonlyMap<string, Permit>;
	/** One sentence for each line that admits nobody. */
	readonly problems: readonly string[];
};

const largestFile = 8 * 1024 * 1024;
const longestLine = 16 * 1024;
const problemsReported = 100;

const supportedType = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(256|384|521))$/;
const anyType = /^(ssh|ecdsa|sk)-\S+\s/;
const quoted = String.raw`"(?:[^"\\]|\\.)*"`;
const leadingOptions = new RegExp(String.raw`^(?:[^\s"]|${quoted})+`);

/** Options about things that this server never offers, so that they hold without any effort. */
const idleOptions =
	/^(no-)?(port-forwarding|agent-forwarding|x11-forwarding|user-rc)$|^(permitopen|permitlisten|tunnel|environment|no-touch-required)$/;

function parseOptions(text: string): Permit | string {
	let allowsPty = true;
	for (const option of text.replace(new RegExp(quoted, 'g'), '').split(',').filter(Boolean)) {
		const name = option.replace(/=.*/, '').toLowerCase();
		if (['pty', 'no-pty', 'restrict'].includes(name)) {
			allowsPty = name === 'pty';
		} else if (!idleOptions.test(name)) {
			return `the option ${name.slice(0, 40)} cannot be honoured`;
		}
	}

	return {allowsPty};
}

function parseLine(line: string): [fingerprint: string, permit: Permit] | string {
	if (line.length > longestLine) {
		return `it is longer than ${longestLine} characters`;
	}

	const options = anyType.test(line) ? '' : (leadingOptions.exec(line)?.[0] ?? '');
	const rest = line.slice(options.length).trim();
	const [type = '', body = ''] = rest.split(/\s+/);
	if (!supportedType.test(type)) {
		return anyType.test(rest)
			? `keys of the type ${type.slice(0, 40)} are not supported`
			: 'it holds no public key';
	}

	const key = parseKey(`${type} ${body}`);
	if (key?.type !== type || key.getPublicSSH().toString('base64') !== body) {
		return 'the key is damaged';
	}

	const permit = parseOptions(options);
	return typeof permit === 'string' ? permit : [fingerprintOf(key), permit];
}

export function parseAuthorizedKeys(text: string): AuthorizedKeys {
	const permits = new Map<string, Permit>();
	const problems: string[] = [];
	for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
		const line = untrimmed.trim();
		const entry = line === '' || line.startsWith('#') ? undefined : parseLine(line);
		if (typeof entry === 'string' && problems.length < problemsReported) {
			problems.push(`line ${index + 1} admits nobody: ${entry}`);
		} else if (Array.isArray(entry) && !permits.has(entry[0])) {
			permits.set(...entry);
		}
	}

	return {permits, problems};
}

/** An authorized keys file, read again whenever it has changed. While it cannot be read, it admits nobody. */
export class AuthorizedKeysFile {
	readonly #file: string;
	readonly #log: (event: string) => void;
	#stamp = '';
	#permits: AuthorizedKeys['permits'] = new Map();

	constructor(file: string, log: (event: string) => void) {
		this.#file = file;
		this.#log = log;
	}

	/** Why the file cannot be read, if it cannot. */
	problem(): string | undefined {
		try {
			fs.accessSync(this.#file, fs.constants.R_OK);
			const stats = fs.statSync(this.#file);
			return !stats.isFile()
				? 'it is not a file'
				: stats.size > largestFile
					? 'it is larger than 8 MB'
					: undefined;
		} catch (error) {
			return (error as NodeJS.ErrnoException).code === 'ENOENT'
				? 'there is no such file'
				: 'permission was denied';
		}
	}

	refresh(): void {
		const problem = this.problem();
		const stats = problem ? undefined : fs.statSync(this.#file);
		const stamp = problem ?? `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
		if (stamp === this.#stamp) {
			return;
		}

		const bytes = problem ? Buffer.alloc(0) : fs.readFileSync(this.#file);
		const {permits, problems} = parseAuthorizedKeys(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'));
		this.#stamp = stamp;
		this.#permits = permits;
		for (const event of [
			...problems,
			problem ? `nobody is admitted, as ${problem}` : `${permits.size} admitted`,
		]) {
			this.#log(`authorized keys: ${event}`);
		}
	}

	permitFor(fingerprint: string): Permit | undefined {
		this.refresh();
		return this.#permits.get(fingerprint);
	}
}
