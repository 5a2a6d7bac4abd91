import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {isBoatsId, readBoatsId} from './boats.ts';
import {isJson, parseJson, readPuzzleObject} from './json.ts';
import {longestInput, mostPuzzles, type ReadPuzzle} from './limits.ts';
import {linkPath, readLink} from './link.ts';
import {findBlocks, readBlock} from './text.ts';

/** Longer than the link to any board that can be read. */
const longestLink = 4000;

/** A pasted link often has brackets or quotes round it, or a full stop after it. */
function unwrap(word: string): string {
	return word.length > longestLink ? '' : word.replace(/^[<("']+|[>)"'.,;]{1,4}$/g, '');
}

/** Whether a command's argument is a puzzle itself, and not the name of a file. */
export function isLink(word: string): boolean {
	const link = unwrap(word.trim());
	const path = linkPath(link);
	return (path !== undefined && /\/\d+\/\d+\//.test(path)) || (isBoatsId(link) && link.includes(':'));
}

function readEach<Item>(
	items: readonly Item[],
	read: (item: Item) => ReadPuzzle | Refusal,
): ReadPuzzle[] | Refusal {
	if (items.length === 0) {
		return refuse(
			'No puzzle was found; give a grid with its counts, JSON, a puzz.link address or a game id of Boats',
		);
	}

	if (items.length > mostPuzzles) {
		return refuse(`At most ${count(mostPuzzles, 'puzzle')} can be read at once`);
	}

	const puzzles: ReadPuzzle[] = [];
	for (const item of items) {
		const puzzle = read(item);
		if (isRefusal(puzzle)) {
			return items.length === 1 ? puzzle : refuse(`Puzzle ${puzzles.length + 1}: ${puzzle.refused}`);
		}

		puzzles.push(puzzle);
	}

	return puzzles;
}

/** Reads one puzzle or many, in any of the formats. Whether they have answers is not looked at. */
export function readPuzzles(input: string): ReadPuzzle[] | Refusal {
	if (input.length > longestInput) {
		return refuse(`Puzzles can be read from at most ${count(longestInput, 'character')}`);
	}

	// Normalizing also undoes a word processor's joining of three dots into one character.
	const text = input
		.normalize('NFKC')
		.replace(/\p{Cf}/gu, '')
		.replace(/\r\n?/g, '\n');
	if (isJson(text)) {
		const values = parseJson(text);
		return isRefusal(values) ? values : readEach(values, readPuzzleObject);
	}

	// Beside a grid, a link only says where that came from.
	const blocks = findBlocks(text);
	const words = blocks.length > 0 ? [] : text.split(/\s+/).map(unwrap);
	const links = words.filter((word) => isBoatsId(word) || linkPath(word));
	return blocks.length > 0
		? readEach(blocks, readBlock)
		: readEach(links, (link) => (isBoatsId(link) ? readBoatsId(link) : readLink(linkPath(link) as string)));
}
