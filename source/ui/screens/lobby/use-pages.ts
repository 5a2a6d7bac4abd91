import {useState} from 'react';
import type {MenuItem} from '../../components/menu.tsx';

/** Some of a long list as entries of a menu, on so many rows. The last leads to the next page. */
export function usePages<Entry>(
	entries: readonly Entry[],
	rows: number,
	moreLabel: string,
	toItem: (entry: Entry) => MenuItem,
): MenuItem[] {
	const [first, setFirst] = useState(0);
	if (entries.length <= rows) {
		return entries.map(toItem);
	}

	const start = first < entries.length ? first : 0;
	const end = start + Math.max(1, rows - 1);
	return [...entries.slice(start, end).map(toItem), {label: moreLabel, onSelect: (): void => setFirst(end)}];
}
