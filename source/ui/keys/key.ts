import type {Key as InkKey} from 'ink';

/** A typed character as itself, or a key by its name: `up`, `enter`, `escape`. */
export type Key = string;

const namedKeys: readonly [flag: keyof InkKey, name: Key][] = [
	['upArrow', 'up'],
	['downArrow', 'down'],
	['leftArrow', 'left'],
	['rightArrow', 'right'],
	['home', 'home'],
	['end', 'end'],
	['pageUp', 'page-up'],
	['pageDown', 'page-down'],
	['return', 'enter'],
	['escape', 'escape'],
	['backspace', 'backspace'],
	['delete', 'delete'],
];

export function nameKey(input: string, key: InkKey): Key {
	if (key.tab) {
		return key.shift ? 'back-tab' : 'tab';
	}

	return namedKeys.find(([flag]) => key[flag])?.[1] ?? (key.ctrl ? `ctrl-${input}` : input);
}

export function isCharacter(key: Key): boolean {
	return [...key].length === 1;
}

const vimArrows = new Map([
	['h', 'left'],
	['j', 'down'],
	['k', 'up'],
	['l', 'right'],
]);

/** A key as the tables list it: Caps Lock and full-width input make no difference, but vim's letters are arrows. */
export function plainKey(key: Key, hasVimKeys: boolean): Key {
	const narrow = /^[\uff01-\uff5e\u3000]$/.test(key) ? key.normalize('NFKC') : key;
	return (
		(hasVimKeys ? vimArrows.get(narrow) : undefined) ??
		(/^[A-Z]$/.test(narrow) ? narrow.toLowerCase() : narrow)
	);
}

export const arrows: readonly Key[] = ['up', 'down', 'left', 'right'];

const steps = new Map([
	['up', {rows: -1, columns: 0}],
	['down', {rows: 1, columns: 0}],
	['left', {rows: 0, columns: -1}],
	['right', {rows: 0, columns: 1}],
]);

export function stepOf(key: Key): {rows: number; columns: number} | undefined {
	return steps.get(key);
}

/** -1, 0 or 1: which way a key moves along a row of choices. */
export function sidewaysOf(key: Key): number {
	if (key === 'tab') {
		return 1;
	}

	return key === 'back-tab' ? -1 : (stepOf(key)?.columns ?? 0);
}

/** The choice some places along, wrapping round at the ends. */
export function cycle<Choice>(choices: readonly Choice[], current: Choice, places: number): Choice {
	return choices.at((choices.indexOf(current) + places) % choices.length) ?? current;
}

export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}

/** A part of a binding's label, and the key that a click on it presses. */
type KeyCap = {readonly text: string; readonly key: Key};

const arrowKeys = new Map(Object.entries({'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'}));

/** The keys that a label names: two for `w/s` or `←→`, and one for `enter`. The example `b5` names none. */
export function keyCaps({keys, label}: {keys: readonly Key[]; label: string}): KeyCap[] {
	if (/^[a-z]\d$/.test(label)) {
		return [];
	}

	const characters = [...label].map((text) => ({text, key: arrowKeys.get(text) ?? text}));
	if (characters.every(({key}) => keys.includes(key))) {
		return characters;
	}

	const names = label.split('/');
	return keys.slice(0, names.length).map((key, index) => ({text: names[index] ?? key, key}));
}
