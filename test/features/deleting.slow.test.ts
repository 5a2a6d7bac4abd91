import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {PipedProcess} from '../../scripts/harness/piped-process.ts';
import {makeKey} from '../../scripts/harness/ssh.ts';
import {scratch} from '../helpers/scratch.ts';
import {builtServer, inLines} from '../helpers/server.ts';

const everyCell = [...'ABCDEF'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => `${row}${column}`));

/** A copy of the game without a feature's folder and its lines in the list. The benchmarks and tests are left out. */
function copyWithout(feature) {
	const copy = scratch();
	const kept = ['source', 'scripts/build.js', 'scripts/build-steps', 'package.json', 'tsconfig.json'];
	for (const name of kept) {
		fs.cpSync(name, path.join(copy, name), {recursive: true});
	}

	fs.symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'));
	fs.rmSync(path.join(copy, 'source/features', feature), {recursive: true});
	const list = path.join(copy, 'source/features/index.ts');
	const itsLines = new RegExp(`^(import \\{${feature}\\} .*|\\t${feature},)\\n`, 'gm');
	fs.writeFileSync(list, fs.readFileSync(list, 'utf8').replace(itsLines, ''));
	return copy;
}

test.each([
	['puzzles', 'puzzle'],
	['training', 'train'],
	['competitions', 'tournament'],
	['bots', 'simulate'],
	['voyage', 'voyage'],
])(
	'without %s the game type-checks, builds and plays, alone and on a server',
	{timeout: 600_000},
	async (feature, command) => {
		const copy = copyWithout(feature);
		function node(words, input = '') {
			const program = new PipedProcess(process.execPath, words, copy);
			onTestFinished(() => program.kill());
			return program.run(input);
		}

		expect(await node(['node_modules/typescript/bin/tsc'])).toMatchObject({stdout: '', code: 0});
		expect(await node(['scripts/build.js'])).toMatchObject({stderr: '', code: 0});

		const game = path.join(copy, 'dist/cli.js');
		const played = await node(
			[game, '--data-dir', 'data', 'play', '--mode', 'classic-6'],
			`${everyCell.join('\n')}\n`,
		);
		expect(played).toMatchObject({code: 0, stdout: expect.stringContaining('GAME OVER')});

		const server = await builtServer(scratch(), {node: [game]});
		const key = makeKey();
		const player = await inLines(await server.connect('ada', key), 'play --mode classic-6');
		player.type(...everyCell);
		await player.prints(/GAME OVER/);

		const remoteHelp = await inLines(await server.connect('ada', key), '--help');
		await remoteHelp.prints(/^ +history /m);
		expect(remoteHelp.output + (await node([game, '--help'])).stdout).not.toMatch(
			new RegExp(`^ +${command} `, 'm'),
		);
	},
);
