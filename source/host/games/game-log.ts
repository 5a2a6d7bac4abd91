import type {Log} from '../../common/log.ts';
import {type Game, missilesBy} from '../../engine/game/game.ts';
import {type GameRecord, unrankedReason} from '../../engine/game/record.ts';
import {count} from '../../engine/notation/notation.ts';

export function logDuelStart(log: Log, {id, contestants}: GameRecord): void {
	const players = contestants.map(({name}) => name);
	log(`duel ${id} began: ${players.join(' v ')}`, {event: 'duel', game: id, players});
}

export function logResult(log: Log, record: GameRecord, game: Game): void {
	const {id, rules, contestants} = record;
	const {reason, winner: side} = game.ending ?? {};
	const players = contestants.map(({name}) => name);
	const winner = side === undefined ? undefined : players[side];
	const shots = missilesBy(game, game.policy.duel ? (side ?? 0) : 0);
	const unranked = unrankedReason(record);
	const facts = {event: 'result', game: id, rules: rules.key, players, reason, winner, shots, unranked};
	if (game.policy.duel) {
		const verdict =
			winner === undefined ? players.join(' v ') : `${winner} beat ${players[side === 0 ? 1 : 0]}`;
		log(`duel ${id} ended: ${reason}; ${verdict}`, facts);
	} else {
		const how = winner === undefined ? 'gave up after' : 'sank the fleet in';
		log(`game ${id} ended: ${players[0]} ${how} ${count(shots, 'shot')}`, facts);
	}
}
