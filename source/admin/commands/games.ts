import {type GameRecord, playersOf} from '../../engine/game/record.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Storage} from '../../storage/storage.ts';
import {findPlayer} from '../accounts/find-player.ts';
import {type AdminContext, type OrderHandlers, say} from '../context.ts';
import type {Report} from '../orders.ts';

type Asked = {readonly game: string; readonly player?: string};

async function findGame(
	storage: Storage,
	asked: Asked,
): Promise<{record: GameRecord; player: string} | Refusal> {
	const id = asked.game.trim().toLowerCase();
	const named = asked.player === undefined ? undefined : await findPlayer(storage, asked.player);
	if (isRefusal(named)) {
		return named;
	}

	const holders = named ? [named.id] : await storage('holdersOf', id);
	const record = holders[0] === undefined ? undefined : await storage('finishedGame', holders[0], id);
	if (!record) {
		return refuse(
			`${named?.name ?? 'Nobody'} has ${named ? 'no' : 'a'} finished game with the id ${quote(asked.game)}`,
		);
	}

	// Everybody's first attempt at a daily board has the day for its id.
	return holders.every((holder) => playersOf(record).includes(holder))
		? {record, player: named?.id ?? playersOf(record)[0] ?? ''}
		: refuse(`${holders.length} players have a game with the id ${id}; say whose with --player NAME`);
}

async function setStruck(
	{accounts}: AdminContext,
	asked: Asked,
	isStruck: boolean,
): Promise<Report | Refusal> {
	const found = await findGame(accounts.storage, asked);
	if (isRefusal(found)) {
		return found;
	}

	const {id, contestants} = found.record;
	await accounts.change((storage) =>
		storage('addPendingOperation', {type: 'strike', game: id, players: playersOf(found.record), isStruck}),
	);
	const game = `Game ${id} (${contestants.map(({name}) => name).join(' v ')})`;
	return say(isStruck ? `${game} is out of every table. Nothing was deleted.` : `${game} counts again.`);
}

export const games: OrderHandlers<'strike' | 'unstrike' | 'review'> = {
	strike: (context, asked) => setStruck(context, asked, true),
	unstrike: (context, asked) => setStruck(context, asked, false),

	async review({accounts}, asked): Promise<Report | Refusal> {
		const game = await findGame(accounts.storage, asked);
		return isRefusal(game) ? game : {game};
	},
};
