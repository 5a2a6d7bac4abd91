import unhomoglyph from 'unhomoglyph';
import {duelLevels} from '../rules/levels.ts';
import {blanks} from '../rules/setup.ts';

/** What the game's own sentences call people. */
const ownWords = ['you', 'guest', 'enemy', 'computer', ...duelLevels];

/** Names that would let a player pass for somebody in charge. Only the admin can give them. */
const officialWords = [
	'admin',
	'administrator',
	'teacher',
	'instructor',
	'professor',
	'host',
	'moderator',
	'server',
	'system',
];

/** Spaces do not count, nor does anything that is drawn as nothing. */
const unseen = /[\s\p{Default_Ignorable_Code_Point}]/gu;

function skeletonOf(text: string): string {
	return unhomoglyph(text.normalize('NFKD'))
		.normalize('NFD')
		.replace(blanks, '')
		.replace(unseen, '')
		.toLowerCase();
}

/**
 * Two names that share one of these could be taken for each other, by Unicode's list of confusable
 * characters. There are two, since `Ian` reads as `ian` and looks like `lan`.
 */
export function lookalikeKeys(name: string): string[] {
	const lowered = name.toLowerCase();
	const look = skeletonOf(lowered);
	return [look, lowered === name ? look : skeletonOf(name)];
}

const ownLooks = new Set(ownWords.flatMap(lookalikeKeys));

function isOwnLook(look: string): boolean {
	return ownLooks.has(look) || /\((guest|you)\)/.test(look);
}

/** Names that are told apart by how they look. */
export class NameSet {
	readonly #byLook = new Map<string, string>();
	readonly #findElsewhere: ((name: string) => string | undefined) | undefined;

	/** `findElsewhere` looks through further names, which are too many to copy. */
	constructor(names: Iterable<string> = [], findElsewhere?: (name: string) => string | undefined) {
		this.#findElsewhere = findElsewhere;
		for (const name of names) {
			this.add(name);
		}
	}

	add(name: string, looks = lookalikeKeys(name)): void {
		for (const look of looks) {
			this.#byLook.set(look, name);
		}
	}

	/** Adds a name unless it could pass for one of the set or of the game's, and tells whether it did. */
	claim(name: string): boolean {
		const looks = lookalikeKeys(name);
		const isFree =
			!looks.some((look) => this.#byLook.has(look) || isOwnLook(look)) &&
			this.#findElsewhere?.(name) === undefined;
		if (isFree) {
			this.add(name, looks);
		}

		return isFree;
	}

	/** A name of the set that could be taken for this one. */
	find(name: string): string | undefined {
		return (
			lookalikeKeys(name)
				.map((look) => this.#byLook.get(look))
				.find((found) => found !== undefined) ?? this.#findElsewhere?.(name)
		);
	}

	has(name: string): boolean {
		return this.find(name) !== undefined;
	}
}

/** Whether a name could pass for one of the game's own words, or for a guest's. */
export function passesForTheGame(name: string): boolean {
	return lookalikeKeys(name).some(isOwnLook);
}

export function passesForAnOfficial(name: string): boolean {
	const words = officialWords.flatMap((word) => [word, word.toUpperCase()]).flatMap(lookalikeKeys);
	return lookalikeKeys(name).some((look) => words.includes(look));
}
