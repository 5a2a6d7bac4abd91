import * as z from 'zod/mini';
import {listOf, location, side, whole} from '../common/schemas.ts';
import type {Fleet} from '../engine/fleet/fleet.ts';
import type {Evidence} from '../engine/game/shot.ts';
import type {Location} from '../engine/location.ts';
import {mostShips} from '../engine/rules/setup.ts';
import type {WeaponUse} from '../engine/rules/weapons.ts';
import type {Judgement, Odds, Par, Review} from '../solver/types.ts';
import {command, game, job} from './command.ts';

export type Reviewed = {
	readonly evidence: Evidence;
	readonly review: Review;
	/** The ships fired at. Those of a daily board that was given up are withheld. */
	readonly fleet: Fleet | null;
	/** Whether somebody chose that fleet, which the adjusted score cannot allow for. */
	readonly isChosen: boolean;
};

export type Survival = {readonly shots: number; readonly usual: number};

export const analysisCommands = {
	/** Only for a game that is on record as hinted. The evidence has even the shots that the rules no longer show. */
	odds: command(() => ({game: game(), job: job()})).answers<{
		readonly evidence: Evidence;
		readonly odds: Odds;
	}>(),
	/** For a hinted game too: the weapon that `admiral` would use, or its shot besides the cells already `aimed` at in a salvo. */
	advise: command(() => ({
		game: game(),
		job: job(),
		aimed: z.optional(listOf(location(), mostShips)),
	})).answers<{readonly cell: Location; readonly use?: WeaponUse; readonly odds: Odds}>(),
	review: command(() => ({game: game(), job: job(), side: side()})).answers<Reviewed>(),
	/** For the fleet that one side fired at in a finished game. */
	par: command(() => ({game: game(), job: job(), side: side()})).answers<Par>(),
	/** Grades another cell in place of a finished game's shot. Shots are counted from 0. */
	retry: command(() => ({
		game: game(),
		job: job(),
		side: side(),
		shot: whole(),
		cell: location(),
	})).answers<Judgement>(),
	/** How many shots `admiral` needs on average for one side's fleet in a finished duel, and for a random fleet. */
	survival: command(() => ({game: game(), job: job(), side: side()})).answers<Survival>(),
	cancel: command(() => ({job: job()})),
};
