import assert from 'node:assert/strict';
import fc from 'fast-check';
import {cellsOf} from '../../../source/engine/fleet/fleet.ts';
import {namesakes, type Shot} from '../../../source/engine/game/shot.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {type Rules, sinkings} from '../../../source/engine/rules/rules.ts';
import {parseFleet, parseRules} from '../../../source/engine/rules/setup.ts';
import {parseReply} from '../../../source/features/assist/shot-import/line.ts';
import {Transcript} from '../../../source/features/bots/commands/transcript.ts';
import {printReply} from '../../../source/features/bots/reply.ts';
import {soup} from './inputs.ts';
import {shipName} from './rules.ts';

/** However a bot's output is cut up, it says the same, and what is repeated of it is one harmless line. */
export function botLinesProperty(): fc.IProperty<[string, number]> {
	const output = soup(
		'Fire at ',
		'fire  AT',
		'E5',
		'GAME OVER',
		'\n',
		'\r\n',
		'\r',
		' ',
		'\u001B[2J',
		'x'.repeat(150),
	);
	return fc.property(output, fc.nat(), (text, cut) => {
		const at = cut % (text.length + 1);
		const [whole, split] = [new Transcript(), new Transcript()];
		assert.deepEqual([...split.read(text.slice(0, at)), ...split.read(text.slice(at))], whole.read(text));
		whole.readErrors(text);
		for (const line of [whole.lastLine, ...whole.lastErrors]) {
			assert.match(line, /^\P{Cc}{0,600}$/u);
		}

		assert.deepEqual(whole.read('\nFire at B2\n').at(-1), {type: 'shot', cell: ' B2'});
	});
}

/** Whatever the ships are called, `assist` understands the sinking that a bot is told of. */
export function repliesProperty(): fc.IProperty<[[string, number][], Rules['sinking']]> {
	const ships = fc.array(fc.tuple(shipName, fc.integer({min: 1, max: 4})), {minLength: 1, maxLength: 3});
	const told = fc.constantFrom(...sinkings.filter((sinking) => sinking !== 'silent'));
	return fc.property(ships, told, (named, sinking) => {
		const fleet = parseFleet(named.map((ship) => ship.join(' ')).join());
		const rules = isRefusal(fleet) ? fleet : parseRules({...modes.valencia, fleet, sinking});
		fc.pre(!isRefusal(rules));
		for (const [ship, {length}] of rules.fleet.entries()) {
			const location = {row: 1, column: 6};
			const wreck = sinking === 'wreck' ? cellsOf({bow: location, direction: 'across', length}) : undefined;
			const shot: Shot = {location, result: 'sunk', ship, ...(wreck && {wreck})};
			const read = parseReply(rules, location, printReply(rules, shot));
			assert.ok(read && !isRefusal(read), JSON.stringify(read));
			assert.deepEqual([read.location, read.result, read.wreck], [location, 'sunk', wreck]);
			assert.ok((read.among ?? namesakes(rules, read.ship ?? -1)).includes(ship));
		}
	});
}
