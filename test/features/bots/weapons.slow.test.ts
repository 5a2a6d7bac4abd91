import {expect, test} from 'vitest';
import {builtGame} from '../../../scripts/harness/game-process.ts';
import {arena, node, steady} from './helpers.ts';

const rules = '--weapons sonar:1,strike:1,torpedo:1 --islands A2,D4 --games 4 --seed s';

test('a bot that knows of no weapon or island plays on, beside one that uses them', async () => {
	const eager = `for (;;) { console.log('Use strike C3'); await read(); }`;
	const place = arena({steady, eager});
	const {rows, stderr} = await place.play(
		`${rules} --save games`,
		'--bot',
		`ours=${node(builtGame, 'assist --plain')}`,
	);
	expect(rows).toMatchObject({
		steady: {forfeits: 0},
		ours: {forfeits: 0, suspect: false},
		eager: {forfeits: 4},
	});
	expect(stderr).toContain('made an illegal move: You have no strike left');

	const saved = JSON.parse(place.read('games/ours-1.json'));
	expect(saved.lines.join('\n')).toMatch(/^> Use strike \w\d\n< \w\d (miss|hit); \w\d /m);
	expect((await place.run('review', 'games/ours-1.json')).stdout).toContain(
		`against ${saved.shots.length}\n`,
	);
	expect(JSON.parse(place.read('games/steady-1.json')).shots).not.toContain('A2');
});
