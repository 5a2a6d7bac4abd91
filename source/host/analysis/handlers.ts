import type {Game} from '../../engine/game/game.ts';
import {cellProblem, shotsBy, shotsDue, weaponsBy} from '../../engine/game/game.ts';
import {isFleetChosen} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import type {Evidence} from '../../engine/game/shot.ts';
import {viewGame} from '../../engine/game/view.ts';
import type {Waters} from '../../engine/game/waters.ts';
import {usableWeapons} from '../../engine/game/weapon-use.ts';
import {includesLocation} from '../../engine/location.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide, type Side} from '../../engine/rules/rules.ts';
import type {analysisCommands, Reviewed} from '../../protocol/analysis.ts';
import type {JobOptions} from '../../solver/types.ts';
import type {Context, Handlers} from '../context.ts';
import {asPlayer} from '../games/move-handlers.ts';
import {findFinished} from '../overview.ts';
import {targetProblem} from './positions.ts';

type Asked = {readonly game: string; readonly job: number};

/** Runs a job on the game that the player sits at, if that is on record as hinted. */
function whenHinted<Answer>(
	context: Context,
	{game, job}: Asked,
	work: (evidence: Evidence, options: JobOptions, game: Game) => Promise<Answer>,
): Promise<Answer | Refusal> | Refusal {
	return asPlayer(context, game, ({referee: {game: state}}, side) =>
		state.hinted
			? context.connection.runJob(job, (options) =>
					work({rules: state.rules, shots: shotsBy(state, side)}, options, state),
				)
			: refuse('Odds are given only in a game that is on record as hinted'),
	);
}

/** Runs a job on one side's waters in a finished game, given what the player may see of the fleet in them. */
function whenFinished<Answer>(
	context: Context,
	{game, job}: Asked,
	owner: Side,
	work: (
		waters: Waters,
		options: JobOptions,
		seen: Pick<Reviewed, 'fleet' | 'isChosen'>,
	) => Promise<Answer | Refusal>,
): Promise<Answer | Refusal> {
	return context.connection.runJob(job, async (options) => {
		const found = await findFinished(context, game);
		if (isRefusal(found)) {
			return found;
		}

		const ended = replay(found.record);
		const waters = ended.waters[owner];
		const fleet = viewGame(ended, found.side).waters[owner].fleet ?? null;
		return waters
			? work(waters, options, {fleet, isChosen: isFleetChosen(found.record, owner)})
			: refuse(`No shots were fired in game ${game}`);
	});
}

export const analysisHandlers: Handlers<typeof analysisCommands> = {
	cancel: ({connection}, {job}) => {
		connection.cancel(job);
	},
	odds: (context, asked) =>
		whenHinted(context, asked, async (evidence, options) => ({
			evidence,
			odds: await context.connection.solver.ask('odds', {...evidence, isPlayed: true}, options),
		})),

	advise: (context, {aimed = [], ...asked}) =>
		whenHinted(context, asked, async (evidence, options, game) => {
			const {solver} = context.connection;
			if (game.ending) {
				return refuse('The game is over');
			}

			const odds = await solver.ask('odds', {...evidence, isPlayed: true}, options);
			const side = context.connection.side ?? 0;
			const count = shotsDue({...game, turn: side});
			const weapons = aimed.length === 0 ? usableWeapons(weaponsBy(game, side)) : [];
			// The seed is fixed, so that each hint of a salvo is from the same one.
			const attack = await solver.ask(
				'attack',
				{...evidence, level: 'admiral', count, weapons, seed: 'hint'},
				options,
			);
			if (attack.type === 'weapon') {
				return {cell: attack.use.cell, use: attack.use, odds};
			}

			if (count === 1 && aimed.length === 0 && odds.best) {
				// This is the map's best cell wherever the admiral agrees with it.
				return {cell: (await solver.ask('judge', {...evidence, cell: odds.best}, options)).advised, odds};
			}

			const cell = attack.cells.find((other) => !includesLocation(aimed, other));
			return cell ? {cell, odds} : refuse('Every shot of this turn is aimed');
		}),

	review: (context, asked) =>
		whenFinished(context, asked, otherSide(asked.side), async (waters, options, seen) => ({
			...seen,
			evidence: {rules: waters.rules, shots: waters.shots},
			review: await context.connection.solver.ask('review', waters, options),
		})),

	par: (context, asked) =>
		whenFinished(context, asked, otherSide(asked.side), ({rules, fleet}, options) =>
			context.connection.solver.ask('par', {rules, fleet}, options),
		),

	retry: (context, {shot, cell, ...asked}) =>
		whenFinished(context, asked, otherSide(asked.side), async (waters, options) => {
			const {rules, shots} = waters;
			const {solver} = context.connection;
			const before = {rules, shots: shots.slice(0, shot)};
			const weapon = shots[shot]?.use?.weapon;
			if (weapon) {
				// A weapon may be aimed at a cell that has been fired at.
				return cellProblem(rules, cell) ?? solver.ask('judge', {...before, cell, weapon}, options);
			}

			const problem =
				shot < shots.length
					? targetProblem(before, cell)
					: refuse(`That game has only ${count(shots.length, 'shot')}`);
			// The earlier shots of a salvo were aimed by then, and not yet answered.
			const known = shots.slice(0, shot + 1).findLastIndex(({blind}) => !blind);
			return problem ?? solver.ask('judge', {...before, cell, known}, options);
		}),

	survival: (context, asked) =>
		whenFinished(context, asked, asked.side, async ({rules}, options, {fleet, isChosen}) =>
			fleet && isChosen
				? context.connection.solver.ask('survival', {rules, fleet}, options)
				: refuse('Nobody placed that fleet'),
		),
};
