import assert from 'node:assert/strict';
import fc from 'fast-check';
import {parseRemote} from '../../source/cli/parse.ts';
import {cellsOf, deploy} from '../../source/engine/fleet.ts';
import {replay} from '../../source/engine/game.ts';
import {isOnBoard} from '../../source/engine/location.ts';
import {modes} from '../../source/engine/modes.ts';
import {parseLocation} from '../../source/engine/notation.ts';
import {parsePlacement} from '../../source/engine/placement-line.ts';
import {seededRandom} from '../../source/engine/random.ts';
import {type GameRecord, placeEvent} from '../../source/engine/record.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {parseShotLine} from '../../source/engine/shot-line.ts';
import {viewGame} from '../../source/engine/view.ts';
import {summarize} from '../../source/host/game-views.ts';
import {parseAuthorizedKeys} from '../../source/server/authorized-keys.ts';
import {fingerprintOf, parseKey} from '../../source/server/keys.ts';
import {gameFormat} from '../../source/storage/game-format.ts';
import {KeyDecoder} from '../../source/terminal/keys.ts';
import {makeKey} from '../harness/ssh.ts';

const rules = modes.valencia;

/** Text pieced together from what a parser knows, and from anything at all. */
function soup(...pieces: string[]): fc.Arbitrary<string> {
	const piece = fc.oneof(
		{weight: 8, arbitrary: fc.constantFrom(...pieces)},
		{weight: 1, arbitrary: fc.string({unit: 'binary', maxLength: 4})},
	);
	return fc.array(piece, {maxLength: 10}).map((parts) => parts.join(''));
}

function assertHarmless(text: string): void {
	assert.doesNotMatch(text, /(?!\n)\p{Cc}/u);
}

function keysProperty(): fc.IProperty<[string, number]> {
	const typed = soup(
		'\u001B',
		'[',
		'O',
		'A',
		'1;5',
		'~',
		'<0;3;4',
		'M',
		'\u001B[200~',
		'\u001B[201~',
		']',
		'\u0007',
		'\r',
		'\n',
		'é',
		'船',
	);
	return fc.property(typed, fc.nat(), (text, cut) => {
		const bytes = Buffer.from(text);
		const at = cut % (bytes.length + 1);
		// Alt is told from Esc by what arrives together with the escape character.
		fc.pre(bytes[at - 1] !== 0x1b);
		const [whole, split] = [new KeyDecoder(), new KeyDecoder()];
		const inputs = [...whole.push(bytes), ...whole.flush()];
		assert.deepEqual(
			[...split.push(bytes.subarray(0, at)), ...split.push(bytes.subarray(at)), ...split.flush()],
			inputs,
		);
		assertHarmless(inputs.map((input) => ('text' in input ? input.text : '')).join(''));
		assert.deepEqual(whole.push(Buffer.from('z')).at(-1), {type: 'character', text: 'z'});
	});
}

function coordinatesProperty(): fc.IProperty<[string]> {
	return fc.property(
		soup('b', 'J', 'k', '5', '10', '0', ' ', ',', '-', '\u001B', 'Deland High School ', ' down'),
		(text) => {
			const cell = parseLocation(rules, text);
			const placement = parsePlacement(rules, text);
			assertHarmless([cell, placement].map((result) => (isRefusal(result) ? result.refused : '')).join(''));
			assert.ok(isRefusal(cell) || isOnBoard(rules, cell));
		},
	);
}

function shotsProperty(): fc.IProperty<[string]> {
	const line = soup(
		'C8 ',
		'C8 sunk D ',
		'J10',
		'C7',
		'-',
		': ',
		'miss',
		'HIT',
		'. YOU SANK MY ',
		'sunk ',
		'Deland High School ',
		'#',
		'\u001B',
	);
	return fc.property(line, (text) => {
		const shot = parseShotLine(rules, text);
		assertHarmless(isRefusal(shot) ? shot.refused : '');
		assert.ok(
			!shot ||
				isRefusal(shot) ||
				[shot.location, ...(shot.wreck ?? [])].every((cell) => isOnBoard(rules, cell)),
		);
	});
}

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
		events: [placeEvent(1, fleet), ...shots],
	};
}

/** Whatever value is changed, a stored game is either refused or can be played and shown. */
function storedProperty(): fc.IProperty<[number, unknown]> {
	const text = JSON.stringify(soundRecord());
	const value = fc.oneof(
		fc.integer({min: -1, max: 30}),
		fc.jsonValue({maxDepth: 1}),
		fc.constantFrom('../x', '\u001B[2J', 'resign', 'computer', 1e300),
	);
	return fc.property(fc.nat(300), value, (position, replacement) => {
		let seen = 0;
		const reading = gameFormat.decode({
			format: gameFormat.version,
			...JSON.parse(text, (_, old: unknown) => (seen++ === position ? replacement : old)),
		});
		if (reading.state === 'sound') {
			const record = reading.value;
			assert.match(record.id, /^[\w-]+$/);
			assertHarmless(JSON.stringify(viewGame(replay(record), 0)) + summarize(record, 0).title);
		}
	});
}

function authorizedProperty(): fc.IProperty<[string]> {
	const key = parseKey(makeKey());
	assert.ok(key);
	const body = key.getPublicSSH().toString('base64');
	const file = soup(
		`ssh-ed25519 ${body}`,
		'ssh-rsa ',
		body.slice(0, 40),
		' ',
		',',
		'"',
		'\\',
		'no-pty',
		'environment=',
		'#',
		'\n',
		'\r\n',
	);
	return fc.property(file, (text) => {
		assert.ok(
			[...parseAuthorizedKeys(text).permits.keys()].every((admitted) => admitted === fingerprintOf(key)),
		);
		assert.equal(parseAuthorizedKeys(`from="192.0.2.1"${text.replace(/[\r\n]/g, ' ')}`).permits.size, 0);
	});
}

function remoteProperty(): fc.IProperty<[string]> {
	const line = soup(
		'play ',
		'scores ',
		'join ',
		'serve ',
		'odds ',
		'--mode ',
		'fog ',
		'--seed',
		'--data-dir ',
		'--name',
		'=',
		'-- ',
		'-h',
		'"',
		"'",
		'; ',
		'\u001B',
	);
	return fc.property(line, (text) => {
		const request = parseRemote(text);
		assert.match(request.command, /^(reply|game|scores|review)$/);
		assert.ok(['name', 'dataDir', 'scoresFile'].every((option) => !(option in request)));
		assertHarmless(request.command === 'reply' ? request.text : '');
	});
}

const properties: Readonly<Record<string, () => fc.IRawProperty<unknown, false>>> = {
	keys: keysProperty,
	coordinates: coordinatesProperty,
	'shot lists': shotsProperty,
	'stored files': storedProperty,
	'authorized keys': authorizedProperty,
	'remote commands': remoteProperty,
};

export function soakFuzz(runs: number, seed: string): string {
	for (const property of Object.values(properties)) {
		fc.assert(property(), {numRuns: runs, seed: seededRandom(seed)(2 ** 31)});
	}

	return `${runs} inputs each for ${Object.keys(properties).join(', ')}: no fault`;
}
