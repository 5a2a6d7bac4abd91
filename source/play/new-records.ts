import {deploy, type Fleet} from '../engine/fleet.ts';
import type {DuelLevel} from '../engine/levels.ts';
import {dailyMode, modes} from '../engine/modes.ts';
import {type Random, randomText, seededRandom} from '../engine/random.ts';
import {type Contestant, type GameEvent, type GameRecord, placeEvent} from '../engine/record.ts';
import type {HouseRule, Rules, Side} from '../engine/rules.ts';
import type {Services, World} from './services.ts';

export type SoloOptions = {readonly rules: Rules; readonly seed?: string; readonly reveal?: boolean};

export type DuelOptions = {
	readonly rules: Rules;
	readonly level: DuelLevel;
	readonly house: HouseRule;
	readonly seed?: string;
};

/** Without the characters that are taken for each other: 0 and o, 1, i and l. */
export const idAlphabet = '23456789abcdefghjkmnpqrstuvwxyz';

/** A seed for one of the solver's moves, long enough not to be guessed. */
export function drawSeed(random: Random): string {
	return randomText(random, idAlphabet, 24);
}

export function blankRecord(
	{random, clock}: World,
	rules: Rules,
	contestants: readonly Contestant[],
): GameRecord {
	const now = clock.now();
	return {
		id: randomText(random, idAlphabet, 8),
		startedAt: now,
		updatedAt: now,
		rules,
		contestants,
		events: [],
	};
}

function hideFleet(rules: Rules, random: Random): GameEvent {
	return placeEvent(1, deploy(rules, random));
}

function randomFor(world: World, seed: string | undefined): Random {
	return seed === undefined ? world.random : seededRandom(seed);
}

export function drawLot(random: Random): Side {
	return random(2) === 0 ? 0 : 1;
}

export function soloRecord(world: World, player: Contestant, {rules, seed, reveal}: SoloOptions): GameRecord {
	const choice: GameEvent[] = reveal === undefined ? [] : [{type: 'reveal', shown: reveal}];
	return {
		...blankRecord(world, rules, [player]),
		seed,
		events: [hideFleet(rules, randomFor(world, seed)), ...choice],
	};
}

/** The id is the date, which is what limits a player to one attempt. */
export function dailyId(day: string): string {
	return day.replaceAll('-', '');
}

export function dailyRecord(services: Services, player: Contestant, day: string): GameRecord {
	const rules = modes[dailyMode];
	const events = [hideFleet(rules, seededRandom(services.dailySeed(day)))];
	return {...blankRecord(services, rules, [player]), id: dailyId(day), daily: day, events};
}

/** A duel against the computer, which has placed its fleet, and a fleet for the player to start from. */
export function duelRecord(
	world: World,
	player: Contestant,
	{rules, level, house, seed}: DuelOptions,
	first?: Side,
): {record: GameRecord; draft: Fleet} {
	const random = randomFor(world, seed);
	const events = [hideFleet(rules, random)];
	const blank = blankRecord(world, rules, [player, {kind: 'computer', name: level}]);
	return {
		record: {...blank, seed, events, duel: {house, first: first ?? drawLot(random)}},
		draft: deploy(rules, random),
	};
}
