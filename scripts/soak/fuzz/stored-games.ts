import assert from 'node:assert/strict';
import fc from 'fast-check';
import {cellsOf, deploy} from '../../../source/engine/fleet/fleet.ts';
import {type GameRecord, placeMove} from '../../../source/engine/game/record.ts';
import {replay} from '../../../source/engine/game/replay.ts';
import {viewGame} from '../../../source/engine/game/view.ts';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {summarize} from '../../../source/host/games/game-views.ts';
import {gameFormat} from '../../../source/storage/games/game-format.ts';
import {assertHarmless, spoil, storedJunk} from './inputs.ts';

const rules = modes.valencia;

function soundRecord(): GameRecord {
	const fleet = deploy(rules, seededRandom('fuzz'));
	const shots = fleet.flatMap(cellsOf).map((cell) => ({type: 'fire', side: 0, cells: [cell]}) as const);
	const contestants = [{kind: 'player', id: 'local', name: 'ada'}] as const;
	return {
		id: 'abcd2345',
		startedAt: 1,
		updatedAt: 2,
		rules,
		kind: {type: 'solo'},
		notes: [],
		contestants,
		moves: [placeMove(1, fleet), ...shots],
	};
}

/** Whatever value is changed, a stored game is either refused or can be played and shown. */
export function storedProperty(): fc.IProperty<[number, unknown]> {
	const sound = soundRecord();
	return fc.property(fc.nat(300), storedJunk, (position, replacement) => {
		const reading = gameFormat.decode({...spoil(gameFormat.encode(sound), position, replacement)});
		if (reading.state === 'sound') {
			const record = reading.value;
			assert.match(record.id, /^[\w-]+$/);
			assertHarmless(JSON.stringify(viewGame(replay(record), 0)) + summarize(record, 0).title);
		}
	});
}
