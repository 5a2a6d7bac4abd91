import {click, type Emulator} from './emulator.ts';

type Screen = Emulator & {type(text: string): unknown};

/** Ends a key line that has more hints than it shows. */
const moreMark = /( · more)? ›$/;

function keyLineOf(text: string): {line: string; y: number} {
	const lines = text.trimEnd().split('\n');
	return {line: lines.at(-1) ?? '', y: lines.length - 1};
}

function hintsIn(line: string): string[] {
	return line.replace(moreMark, '').trim().split(' · ');
}

/** Gives each of the key line's sets of hints while it is on show, and ends on the first again. */
async function* keyLines(screen: Screen): AsyncGenerator<{line: string; y: number}> {
	const first = keyLineOf(screen.text);
	let shown = first;
	do {
		yield shown;
		if (moreMark.test(shown.line)) {
			const {line, y} = shown;
			screen.type(click({x: line.length - 1, y}));
			shown = keyLineOf(await screen.shows((text) => keyLineOf(text).line !== line));
		}
	} while (shown.line !== first.line);
}

/** Every hint that the key line offers, such as `q back`. */
export async function hintsOn(screen: Screen): Promise<string[]> {
	const hints: string[] = [];
	for await (const {line} of keyLines(screen)) {
		hints.push(...hintsIn(line));
	}

	return hints;
}

/** Clicks on the start of some words of the key line, turning to them if they are not on show. */
export async function clickHint(screen: Screen, words: string): Promise<void> {
	for await (const {line, y} of keyLines(screen)) {
		if (line.includes(words)) {
			screen.type(click({x: line.indexOf(words), y}));
			return;
		}
	}

	throw new Error(`The key line does not offer "${words}":\n${screen.text}`);
}

export async function clickText(screen: Screen, words: string): Promise<void> {
	await screen.shows(words);
	screen.type(click(screen.find(words)));
}
