import * as z from 'zod/mini';
import {direction, listOf, location, rules, text, weaponUse} from '../../common/schemas.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import type {Placement} from '../../engine/fleet/placement.ts';
import {noteKinds} from '../../engine/game/record.ts';
import {duelLevels} from '../../engine/rules/levels.ts';
import {houseRules} from '../../engine/rules/rules.ts';
import {longestSide, mostShips} from '../../engine/rules/setup.ts';
import {command, game} from '../command.ts';

export const longestSeed = 200;

/** A whole ship may be sent. Only its place is read. */
const ship = (): z.ZodMiniType<Placement> => z.object({bow: location(), direction: direction()});

export const startCommands = {
	startSolo: command(() => ({
		rules: rules(),
		seed: z.optional(text(longestSeed)),
		reveal: z.optional(z.boolean()),
	})),
	startDuel: command(() => ({
		rules: rules(),
		opponent: z.enum([...duelLevels, 'friend']),
		house: z.enum(houseRules),
		seed: z.optional(text(longestSeed)),
		/** The name of the second person at the keyboard. */
		friend: z.optional(text()),
	})),
	/** Opens today's board, whether it is new, under way or over. With a day, opens that past board, unranked. */
	openDaily: command(() => ({day: z.optional(text())})),
	/** Opens the game with this id, or the latest unfinished one. Answers false if there is none. */
	resume: command(() => ({game: z.optional(game())})).answers<boolean>(),
	/** Goes back to the player's live duel against a person. Answers false if there is none. */
	rejoin: command().answers<boolean>(),
	/** Starts the next game like this one. Against a person, it offers or accepts a rematch. */
	playAgain: command(() => ({
		game: game(),
		/** After a duel with the computer: another level to play. */
		level: z.optional(z.enum(duelLevels)),
	})),
	leave: command(() => ({game: game()})),
};

export const moveCommands = {
	fire: command(() => ({game: game(), cells: listOf(location(), longestSide ** 2)})),
	fireWeapon: command(() => ({game: game(), use: weaponUse()})),
	place: command(() => ({game: game(), ships: listOf(ship(), mostShips)})),
	/** Makes a draft of these ships, with the rest where they fit. The draft is placed if time runs out. */
	arrange: command(() => ({game: game(), ships: listOf(z.nullable(ship()), mostShips)})).answers<Fleet>(),
	shuffle: command(() => ({game: game()})).answers<Fleet>(),
	reveal: command(() => ({game: game(), shown: z.boolean()})),
	/** Records that the game had hints, which the host wants before it gives any. */
	hint: command(() => ({game: game()})),
	note: command(() => ({game: game(), cell: location(), kind: z.nullable(z.enum(noteKinds))})),
	/** At a shared keyboard: the next person has taken it. */
	takeOver: command(() => ({game: game()})),
	/** Ends any unfinished game of the player's, whether or not they have it open. */
	giveUp: command(() => ({game: game()})),
};
