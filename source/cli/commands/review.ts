import {describeSurvival} from '../../client/text/analysis.ts';
import {cellsOf} from '../../engine/fleet/fleet.ts';
import {printLocation, printUse} from '../../engine/notation/notation.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {printReview} from '../../plain/analysis/review.ts';
import type {JobOptions} from '../../solver/types.ts';
import {optionalArgument} from '../arguments/fields.ts';
import {asJson} from '../arguments/options.ts';
import {anyText} from '../arguments/value-types.ts';
import {command, type LocalPlace, type OutsideGame} from '../command.ts';
import {fail, printJson, printLines} from '../io/output.ts';
import {progressBar} from '../io/progress-bar.ts';
import {showScreen} from '../io/show-screen.ts';
import type {CommandContext} from '../with-session.ts';

type ReviewRequest = {readonly game: string | undefined; readonly json: boolean};

async function runReview(context: CommandContext, request: ReviewRequest): Promise<number> {
	const {session, stdio, terminal} = context;
	const game = await session.send({type: 'finished', game: request.game});
	if (isRefusal(game)) {
		return fail(stdio, game);
	}

	if (terminal) {
		return showScreen(context, terminal, {review: game});
	}

	const side = game.shooters[0]?.side;
	if (side === undefined) {
		return fail(stdio, refuse(`No shots were fired in game ${game.id}`));
	}

	const bar = progressBar(stdio);
	const shares = {review: 0, par: 0};
	const showing = (job: keyof typeof shares): JobOptions => ({
		onProgress(done): void {
			shares[job] = done;
			bar.show({doing: 'Going over the shots', done: (shares.review + shares.par) / 2});
		},
	});
	const [answer, par] = await Promise.all([
		session.work({type: 'review', game: game.id, side}, showing('review')),
		session.work({type: 'par', game: game.id, side}, showing('par')),
	]).finally(bar.end);
	if (isRefusal(answer)) {
		return fail(stdio, answer);
	}

	if (isRefusal(par)) {
		return fail(stdio, par);
	}

	const {review, fleet} = answer;
	if (request.json) {
		const {accuracy, luck, finished, adjustedShots = null, luckInShots = null} = review;
		const shots = review.shots.map(({shot, chance, best, bestChance, grade, mistake, shotsLost}) => ({
			cell: printLocation(shot.location),
			result: shot.result,
			...(shot.use && {weapon: printUse(shot.use), count: shot.count}),
			...(shot.follows && {follows: true}),
			chance,
			best: printLocation(best),
			bestChance,
			grade,
			reason: mistake?.reason ?? null,
			shotsLost,
		}));
		const ships = fleet?.map((ship) => ({name: ship.name, cells: cellsOf(ship).map(printLocation)})) ?? null;
		printJson(stdio, {
			id: game.id,
			mode: game.key,
			accuracy,
			luck,
			par: par.shots,
			finished,
			adjustedShots,
			luckInShots,
			rough: review.isRough ?? par.isRough,
			fleet: ships,
			shots,
			shotsLost: review.shotsLost,
			moments: review.moments,
			habit: review.habit ?? null,
		});
		return 0;
	}

	printLines(stdio, printReview(game, answer, par));
	const onProgress = (done: number): void => bar.show({doing: 'Judging the placing', done});
	const survival =
		game.policy.duel &&
		(await session.work({type: 'survival', game: game.id, side}, {onProgress}).finally(bar.end));
	if (isRefusal(survival)) {
		return fail(stdio, survival);
	}

	printLines(stdio, survival ? [describeSurvival(survival)] : []);

	return 0;
}

export const review = command({
	name: 'review',
	description: 'show the skill and the luck in a finished game',
	where: 'anywhere',
	fields: {
		game: optionalArgument('[game]', "a game's id, as history shows it (the latest by default)", anyText),
		json: asJson,
	},
	showsScreen: ({json}): boolean => !json,
	run: runReview,
});

export function reviewLocally(
	place: LocalPlace,
	request: ReviewRequest,
	outside?: OutsideGame,
): Promise<number> {
	return place.withSession(!request.json, (context) => runReview(context, request), outside);
}
