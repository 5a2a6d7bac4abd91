import {idAlphabet, type Random, randomText} from '../../engine/random/random.ts';

/** The alphabet of other games' ids has no `o`. */
export const idPrefix = 'vo';
const idLength = 7;

export function drawVoyageId(random: Random): string {
	return idPrefix + randomText(random, idAlphabet, idLength - idPrefix.length);
}

/** A sea's game has the same id for every connection, so it can be played only once. */
export function seaId(voyage: string, index: number): string {
	return `${voyage}${index + 1}`;
}

/** Takes the id of a voyage or of one of its seas, as it was typed. */
export function voyageIdOf(typed: string): string {
	return typed.toLowerCase().replace(new RegExp(`^(.{${idLength}})\\d$`), '$1');
}
