import type {Key} from './key.ts';

/** A part of a binding's label, and the key that a click on it presses. */
export type KeyCap = {readonly text: string; readonly key: Key};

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
