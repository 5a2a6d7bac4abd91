import type {LiveBinding} from './keyboard.ts';

export const separator = ' · ';
/** Ends a key line that has no room for every hint, and leads to the others. */
export const moreMark = ' ›';

export function widthOf(hints: readonly LiveBinding[]): number {
	return hints.map(({label, hint}) => `${label} ${hint}`).join(separator).length;
}

/** Drops hints until they fit: the others down to the first three, then the way out, which is last. Help stays. */
function fitHints(hints: readonly LiveBinding[], width: number): readonly LiveBinding[] {
	if (widthOf(hints) <= width || hints.length <= 2) {
		return hints;
	}

	if (hints.length > 5) {
		return fitHints(hints.toSpliced(-3, 1), width);
	}

	return fitHints(hints.toSpliced(hints.at(-1)?.label === '?' ? -2 : -1, 1), width);
}

/** The hints as lines that each fit: first the most needed, and then the rest. */
export function hintPages(hints: readonly LiveBinding[], width: number): (readonly LiveBinding[])[] {
	if (widthOf(hints) <= width) {
		return [hints];
	}

	const room = width - moreMark.length;
	const first = fitHints(hints, room);
	const others: LiveBinding[][] = [];
	for (const hint of hints.filter((each) => !first.includes(each))) {
		const last = others.at(-1);
		if (last && widthOf([...last, hint]) <= room) {
			last.push(hint);
		} else {
			others.push([hint]);
		}
	}

	return [first, ...others];
}
