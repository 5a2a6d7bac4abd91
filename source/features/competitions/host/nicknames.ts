import type {RegExpMatcher} from 'obscenity';
import type {Random} from '../../../engine/random/random.ts';

let matcher: Promise<RegExpMatcher> | undefined;

async function loadMatcher(): Promise<RegExpMatcher> {
	const {RegExpMatcher, englishDataset, englishRecommendedTransformers} = await import('obscenity');
	return new RegExpMatcher({...englishDataset.build(), ...englishRecommendedTransformers});
}

/** It knows only the usual English words, however they are spelt. */
export async function isRude(name: string): Promise<boolean> {
	matcher ??= loadMatcher();
	// Only lone letters are run together, since joining whole words makes rude ones out of real names.
	const joined = name.replace(/(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu, '');
	const words = await matcher;
	return words.hasMatch(name) || words.hasMatch(joined);
}

const qualities =
	'Agile Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Lucky Merry Mighty Nimble Noble Polar Swift Sunny Wise'.split(
		' ',
	);
const animals =
	'Crab Dolphin Eel Gull Heron Marlin Narwhal Octopus Orca Osprey Otter Pelican Penguin Puffin Ray Salmon Seahorse Seal Shark Squid Starfish Tern Turtle Walrus'.split(
		' ',
	);

/** Nicknames to try in turn, such as `Brave Otter`. The later ones have a number, so that one is free. */
export function madeUpNames(random: Random): string[] {
	return Array.from({length: 20}, (_, attempt) => {
		const name = `${qualities[random(qualities.length)]} ${animals[random(animals.length)]}`;
		return attempt < 10 ? name : `${name} ${100 + random(900)}`;
	});
}
