import type {AdminContext} from '../../admin/context.ts';
import {gameRows} from '../../admin/exports/games.ts';
import {findPlayer} from '../../admin/find-player.ts';
import {type GameRecord, playersOf} from '../../engine/game/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {argument, option} from '../arguments/fields.ts';
import {asJson} from '../arguments/options.ts';
import {anyText} from '../arguments/value-types.ts';
import {reviewLocally} from '../commands/review.ts';
import {type Answer, type OrderDefinition, order} from './order.ts';
import type {OrdersPart} from './orders-part.ts';

type Asked = {readonly game: string; readonly player?: string};

async function findGame(
	context: AdminContext,
	asked: Asked,
): Promise<{record: GameRecord; player: string} | Refusal> {
	const {storage} = context;
	const id = asked.game.trim().toLowerCase();
	const named = asked.player === undefined ? undefined : await findPlayer(context, asked.player);
	if (isRefusal(named)) {
		return named;
	}

	const holders = named ? [named.id] : await storage.admin.playersWithGame(id);
	const [first] = holders;
	const record = first === undefined ? undefined : await storage.games.finishedGame(first, id);
	if (first === undefined || !record) {
		return refuse(
			`${named?.name ?? 'Nobody'} has ${named ? 'no' : 'a'} finished game with the id ${quote(asked.game)}`,
		);
	}

	// Everybody's first attempt at a daily board has the day for its id.
	return holders.every((holder) => playersOf(record).includes(holder))
		? {record, player: named?.id ?? playersOf(record)[0] ?? first}
		: refuse(`${holders.length} players have a game with the id ${id}; say whose with --player NAME`);
}

async function setStruck(context: AdminContext, asked: Asked, isStruck: boolean): Promise<Answer> {
	const found = await findGame(context, asked);
	if (isRefusal(found)) {
		return found;
	}

	const {id, contestants} = found.record;
	const warnings = await context.host.directory.change((storage) =>
		storage.directory.addPendingOperation({
			type: 'strike',
			game: id,
			players: playersOf(found.record),
			isStruck,
		}),
	);
	const game = `Game ${id} (${contestants.map(({name}) => name).join(' v ')})`;
	return {
		warnings,
		lines: [isStruck ? `${game} is out of every table. Nothing was deleted.` : `${game} counts again.`],
	};
}

const job = 'Games and results';

const gameFields = {
	game: argument('<game>', '', anyText),
	player: option('--player <name>', 'whose game, or whose side of a duel', anyText),
};

const orders: readonly OrderDefinition[] = [
	order({
		name: 'strike',
		description: 'take a game out of every table',
		job,
		fields: gameFields,
		run: (context, asked): Promise<Answer> => setStruck(context, asked, true),
	}),

	order({
		name: 'unstrike',
		description: 'put it back',
		job,
		fields: gameFields,
		run: (context, asked): Promise<Answer> => setStruck(context, asked, false),
	}),

	order({
		name: 'review',
		description: "show the skill and the luck in any player's finished game",
		job,
		fields: {...gameFields, json: asJson},
		async give(side, {json}): Promise<number> {
			const answer = await side.send();
			const code = await side.print(answer);
			return isRefusal(answer) || !answer.game
				? code
				: reviewLocally(side, {game: answer.game.record.id, json}, answer.game);
		},
		async run(context, asked): Promise<Answer> {
			const game = await findGame(context, asked);
			return isRefusal(game) ? game : {game};
		},
	}),
];

const part: OrdersPart = {
	orders,
	tables: [
		{
			name: 'games',
			columns: 'id name kind mode event opponent state shots adjustedShots unranked struck started date',
			rows: gameRows,
		},
	],
};
export default part;
