import {describeForm} from '../../client/text/analysis.ts';
import {printLocalTime} from '../../common/time-zones.ts';
import {count} from '../../engine/notation/notation.ts';
import type {DayView, GameSummary} from '../../protocol/games/views.ts';
import type {FormRow, Ranking, Scores} from './protocol.ts';
import {describeRivalry} from './text.ts';

function printGame(
	{id, time, shots, adjustedShots, isChosen, state, title, unranked}: GameSummary,
	today: DayView,
): string {
	const mark = isChosen ? '~' : '';
	const adjusted = adjustedShots === undefined ? '-' : `${mark}${adjustedShots.toFixed(1)}`;
	return row(
		id,
		printLocalTime(today.timeZone, time).slice(0, 10),
		String(shots),
		adjusted,
		state,
		unranked ? `${title} (${unranked})` : title,
	);
}

/** The title comes last, so that the columns line up whatever script a name is in. */
function row(id: string, day: string, shots: string, adjusted: string, state: string, title: string): string {
	return [
		id.padEnd(8),
		day.padEnd(10),
		shots.padStart(5),
		adjusted.padStart(8),
		state.padEnd(10),
		title,
	].join('  ');
}

export function printGames(games: readonly GameSummary[], today: DayView): string[] {
	const pending = games.filter(({hasSunk, adjustedShots}) => hasSunk && adjustedShots === undefined).length;
	return games.length === 0
		? ['No games yet.']
		: [
				row('Id', 'Date', 'Shots', 'Adjusted', 'State', 'Game'),
				...games.map((game) => printGame(game, today)),
				...(games.some((game) => game.isChosen && game.adjustedShots !== undefined)
					? ['~ is rough, as the fleet was chosen and not drawn.']
					: []),
				...(pending > 0 ? [`Still being worked out: ${count(pending, 'adjusted score')}.`] : []),
			];
}

/** The player's own form under each set of rules, their daily boards, and their score against each friend. */
export function printCareer({tables, friends, daily: {streak, bestStreak, spread}}: Scores): string[] {
	const forms = tables.flatMap(({key, form}) =>
		form
			? [
					`${key}: ${describeForm(form)}`,
					...(form.trend.length > 1 ? [`  Trend: ${form.trend.map(Math.round).join(' ')}`] : []),
				]
			: [],
	);
	const scores = spread.map(([shots, games]) => (games === 1 ? shots : `${shots} (x${games})`));
	return [
		...forms,
		...(bestStreak > 0
			? [`Daily: streak ${streak}, best streak ${bestStreak}`, `  Shots: ${scores.join(', ')}`]
			: []),
		...friends.map((friend) => `Against ${friend.name}: ${describeRivalry(friend)}`),
	];
}

export function printFormTable(
	key: string,
	{top, below}: Ranking<Omit<FormRow, 'player'> & {readonly name: string}>,
): string[] {
	const rows = [...top, ...(below ? [below] : [])].map(({rank, form, games, discarded, name}) =>
		[
			String(rank).padStart(4),
			form.toFixed(1).padStart(5),
			String(games).padStart(5),
			String(discarded).padStart(9),
			name,
		].join('  '),
	);
	return rows.length === 0 ? [] : [key, 'Rank   Form  Games  Discarded  Name', ...rows];
}
