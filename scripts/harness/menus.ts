import {modes} from '../../source/engine/rules/modes.ts';
import {mainModes} from '../../source/ui/mode-names.ts';
import {type Emulator, keys} from './emulator.ts';

type Keyboard = Pick<Emulator, 'text' | 'shows'> & {type(text: string): unknown};

/** What may stand before an entry's label: a frame, the highlight and a shortcut digit. */
const entryPattern = /^([\s│|]*)([›>] )?(\s*(?:\d\.? +)?)(\S.*)$/;

/** How many rows below the highlight an entry is; nothing if either is not on screen. */
function distanceTo(text: string, label: string): number | undefined {
	const rows = text.split('\n').map((line, y) => {
		const [, , highlight, , entry = ''] = entryPattern.exec(line) ?? [];
		return {y, entry, isHighlighted: highlight !== undefined};
	});
	const from = rows.find(({isHighlighted}) => isHighlighted)?.y ?? Number.NaN;
	// A title may read the same as an entry, and one label may begin another.
	const [best] = rows
		.filter(({entry}) => entry.startsWith(label) && !/\p{L}/u.test(entry[label.length] ?? ''))
		.map(({y, entry}) => ({distance: y - from, isPart: /^ \S/.test(entry.slice(label.length))}))
		.sort((a, b) => Number(a.isPart) - Number(b.isPart) || Math.abs(a.distance) - Math.abs(b.distance));
	return Number.isNaN(from) ? undefined : best?.distance;
}

/** The label of a mode in New game, with More opened if that is where the mode is. */
async function findMode(screen: Keyboard, mode: string): Promise<string> {
	const label = mainModes.get(mode) ?? mode;
	const text = await screen.shows((now) =>
		[label, 'More'].some((each) => distanceTo(now, each) !== undefined),
	);
	if (distanceTo(text, label) === undefined) {
		await choose(screen, 'More');
	}

	return label;
}

/** Moves the highlight to the entry whose label begins with these words, or to a mode by its id. */
export async function highlight(screen: Keyboard, wanted: string): Promise<void> {
	const label = Object.hasOwn(modes, wanted) ? await findMode(screen, wanted) : wanted;
	const hasEntry = (text: string): boolean => distanceTo(text, label) !== undefined;
	hasEntry.toString = (): string => `the menu entry "${label}"`;
	for (let steps = 0; steps < 100; steps++) {
		const distance = distanceTo(await screen.shows(hasEntry), label) ?? 0;
		if (distance === 0) {
			return;
		}

		screen.type(distance > 0 ? keys.down : keys.up);
		await screen.shows((text) => distanceTo(text, label) !== distance);
	}

	throw new Error(`The highlight never reached "${label}":\n${screen.text}`);
}

/** Chooses each entry in turn, by its label. */
export async function choose(screen: Keyboard, ...labels: readonly string[]): Promise<void> {
	for (const [step, label] of labels.entries()) {
		await highlight(screen, label);
		const before = screen.text;
		screen.type(keys.enter);
		if (step < labels.length - 1) {
			await screen.shows((text) => text !== before);
		}
	}
}

/** The entries that lead from a server's main menu into a quick match, and to a private game's code. */
export const quickMatch: readonly string[] = ['Online', 'Quick match'];
export const privateGame: readonly string[] = ['Online', 'Private game', 'Start'];

/** From the main menu, by way of New game, to the choices for a duel. */
export async function chooseOpponent(screen: Keyboard, opponent: 'Computer' | 'Friend'): Promise<void> {
	await choose(screen, 'New game');
	const heading = opponent === 'Computer' ? 'Duel the computer' : 'Two at one keyboard';
	for (let text = await screen.shows(/Alone +Computer/); !text.includes(heading); ) {
		const [before] = /Sink a hidden|Duel the computer|Two at one/.exec(text) ?? [''];
		screen.type(keys.tab);
		text = await screen.shows((now) => !now.includes(before));
	}
}

/** A board ignores an Enter straight after another, so a Tab goes first. */
export const confirmFleet: string = keys.tab + keys.enter;
