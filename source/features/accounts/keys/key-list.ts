// The text of an authorized keys file.
import {parseName} from '../../../common/player-names.ts';
import {fingerprintOf, idOf, parseKey} from '../../../server/ssh/keys.ts';

/** What the list says of a key. `player` is the name that it is labelled with. */
type Permit = {readonly allowsPty: boolean; readonly player?: string};
export type ListedKey = Permit & {readonly id: string; readonly fingerprint: string; readonly text: string};

export type AuthorizedKeys = {
	/** By the key's id. */
	readonly permits: ReadonlyMap<string, ListedKey>;
	/** One sentence for each line that does not do what it seems to. */
	readonly problems: readonly string[];
	/** The reading stopped at a bad line, so there may be more keys. */
	readonly isCutShort?: boolean;
};

const longestLine = 16 * 1024;
const problemsReported = 100;

const supportedType = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(256|384|521))$/;
const anyType = /^(ssh|ecdsa|sk)-\S+\s/;
// A word processor turns straight quotes into curly ones.
const quoted = String.raw`"(?:[^"\\]|\\.)*"|(?<==)(?:[“„”][^“”]*[“”]|['‘].*?['’](?=[\s,]))`;
const leadingOptions = new RegExp(String.raw`^(?:${quoted}|[^\s"])+`);
const eachOption = new RegExp(`(?:${quoted}|[^,"])+`, 'g');

/** Options about things that this server never offers, so that they hold without any effort. */
const idleOptions =
	/^(no-)?(port-forwarding|agent-forwarding|x11-forwarding|user-rc)$|^(permitopen|permitlisten|tunnel|environment|no-touch-required)$/;

const blockStart = '---- BEGIN SSH2 PUBLIC KEY ----';
const blockEnd = /^---- END SSH2 PUBLIC KEY ----$/;
const secretAdvice = 'is a private key, which must stay with its owner; ask them for what this prints:';

/** Keys that take several lines, how each ends, and what is wrong with it if it is no use. */
const blocks: readonly {start: RegExp; end: RegExp; problem?: string}[] = [
	{start: /---- BEGIN SSH2 PUBLIC KEY ----$/, end: blockEnd},
	{start: /PuTTY-User-Key-File-\d/, end: /^Private-MAC:/, problem: `it ${secretAdvice} puttygen -L KEY.ppk`},
	{
		start: /BEGIN [A-Z\d ]*PRIVATE KEY/,
		end: /END [A-Z\d ]*PRIVATE KEY/,
		problem: `it ${secretAdvice} ssh-keygen -y -f KEY`,
	},
	{
		start: /-BEGIN (RSA )?PUBLIC KEY-/,
		end: /-END (RSA )?PUBLIC KEY-/,
		problem: 'it is in PEM form; convert it with: ssh-keygen -i -m PKCS8 -f FILE',
	},
];

function parseOptions(text: string): Permit | string {
	let allowsPty = true;
	let player: string | undefined;
	for (const option of text.match(eachOption) ?? []) {
		const name = option.replace(/=.*/, '').toLowerCase();
		if (name === 'player') {
			const label = parseName(
				option
					.slice('player='.length)
					.replace(/^["“„”](.*)["“”]$|^['‘](.*)['’]$/, '$1$2')
					.replace(/\\(.)/g, '$1'),
			);
			if (typeof label !== 'string') {
				return `its player's name will not do (${label.refused})`;
			}

			if (label.includes('\uFFFD')) {
				return 'its name is not in UTF-8, but perhaps in Windows-1252; save the file as UTF-8';
			}

			player = label;
		} else if (['pty', 'no-pty', 'restrict'].includes(name)) {
			allowsPty = name === 'pty';
		} else if (!idleOptions.test(name)) {
			return `the option ${name.slice(0, 40)} cannot be honoured`;
		}
	}

	return {allowsPty, player};
}

function parseLine(line: string): ListedKey | string {
	if (line.length > longestLine) {
		return `it is longer than ${longestLine} characters`;
	}

	if (line.includes('\0')) {
		return 'it is in UTF-16, unlike the start of the file, as after >> in PowerShell; save the whole file as UTF-8';
	}

	const options = anyType.test(line) ? '' : (leadingOptions.exec(line)?.[0] ?? '');
	const rest = line.slice(options.length).trim();
	const [type = '', body = ''] = rest.split(/\s+/);
	if (!supportedType.test(type)) {
		return anyType.test(rest)
			? `keys of the type ${type.slice(0, 40)} are not supported`
			: 'it holds no public key';
	}

	const text = `${type} ${body}`;
	const key = parseKey(text);
	if (key?.type !== type || key.getPublicSSH().toString('base64') !== body) {
		return 'the key is damaged';
	}

	const permit = parseOptions(options);
	return typeof permit === 'string'
		? permit
		: {...permit, text, id: idOf(key), fingerprint: fingerprintOf(key)};
}

/** RFC 4716's form, which PuTTY saves, as one line. Options may stand before its first. */
function joinBlock([first = '', ...lines]: readonly string[]): string {
	const unfolded = lines.slice(0, -1).join('\n').replaceAll('\\\n', '').split('\n');
	const body = unfolded.filter((line) => !line.includes(':')).join('');
	const type = parseKey(Buffer.from(body, 'base64'))?.type ?? 'ssh-rsa';
	return `${first.slice(0, -blockStart.length)} ${type} ${body}`.trim();
}

/** The start of a key in any form, wherever it stands in a line. */
const anyKey = /(ssh|ecdsa|sk)-\S+\s+AAAA/g;

/** How many lines follow a block's first, or -1 if another key begins before its end. */
function lengthOfBlock(lines: readonly string[], end: RegExp): number {
	const length = lines.findIndex((line) => end.test(line));
	const isCut = lines
		.slice(1, length)
		.some((line) => line.match(anyKey) || blocks.some(({start}) => start.test(line)));
	return isCut ? -1 : length;
}

function lengthOfBody(lines: readonly string[]): number {
	const end = lines.findIndex(
		(line, index) => !/^([\w+/=]+|[\w-]+: .*)$/.test(line) && !lines[index - 1]?.endsWith('\\'),
	);
	return end === -1 ? lines.length : end;
}

/** Each key, or what is wrong with it, with the number of its first line. */
function* entriesOf(lines: readonly string[]): Generator<[line: number, entry: ListedKey | string], void> {
	for (let index = 0; index < lines.length; index++) {
		const [first, line = ''] = [index, lines[index]];
		if (line === '' || line.startsWith('#')) {
			continue;
		}

		const block = blocks.find(({start}) => start.test(line));
		const length = block ? lengthOfBlock(lines.slice(first, first + 100), block.end) : 0;
		// Without its end, a block takes only the lines that can be nothing but its body.
		index += length >= 0 ? length : lengthOfBody(lines.slice(first + 1, first + 100));
		const whole = block ? joinBlock(lines.slice(first, index + 1)) : line;
		yield [first + 1, block?.problem ?? (length < 0 ? 'its last line is missing' : parseLine(whole))];
	}
}

/** What a line that admits a key may have been meant to do as well. */
function slipsIn(line: string, {player}: ListedKey): string[] {
	if ((line.match(anyKey)?.length ?? 0) > 1) {
		return ['holds a second key, which admits nobody: a line break is missing before it'];
	}

	return player === undefined && /\splayer=/i.test(line)
		? ['names no player: player="NAME" must come before the key']
		: [];
}

/** Reads a keys file, and pauses after each key, since thousands of them take seconds. */
export function* readKeyList(
	text: string,
	mostBadLines = Number.POSITIVE_INFINITY,
): Generator<void, AuthorizedKeys> {
	const permits = new Map<string, ListedKey>();
	const problems: string[] = [];
	const spellings = new Map<string | undefined, string | undefined>();
	// The end of a line in UTF-16 has zero bytes, of which the last would fall into the next line.
	const lines = text
		.split(/\r\0\n\0|\n\0(?!\0)|\r\n?|\n/)
		.map((whole) => whole.trim().slice(0, longestLine + 1));

	/** Gives what is odd about the key's line. */
	function admit(key: ListedKey, line: string): string[] {
		const earlier = permits.get(key.id);
		if (earlier) {
			return earlier.player === key.player ? [] : ['is passed over: an earlier line has the same key'];
		}

		permits.set(key.id, key);
		const spelling = spellings.get(key.player?.toLowerCase()) ?? key.player;
		spellings.set(key.player?.toLowerCase(), spelling);
		const joined = `is one player with ${spelling}, since case makes no difference: their games count together until one is renamed`;
		return [...(spelling === key.player ? [] : [joined]), ...slipsIn(line, key)];
	}

	let badLines = 0;
	for (const [line, entry] of entriesOf(lines)) {
		if (typeof entry !== 'string') {
			problems.push(...admit(entry, lines[line - 1] as string).map((remark) => `line ${line} ${remark}`));
		} else if (++badLines > mostBadLines) {
			return {permits, problems, isCutShort: true};
		} else {
			problems.push(`line ${line} admits nobody: ${entry}`);
		}

		problems.length = Math.min(problems.length, problemsReported);
		yield;
	}

	return {permits, problems};
}

export function parseAuthorizedKeys(text: string, mostBadLines?: number): AuthorizedKeys {
	const reading = readKeyList(text, mostBadLines);
	for (;;) {
		const step = reading.next();
		if (step.done) {
			return step.value;
		}
	}
}
