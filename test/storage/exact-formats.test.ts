import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {scratch} from '../helpers/scratch.ts';

/** What the compiler says of the game's format, in a copy of the source in which each text is replaced. */
function compileWith(changes) {
	const folder = scratch();
	for (const layer of ['common', 'engine', 'storage']) {
		fs.cpSync(`source/${layer}`, path.join(folder, layer), {recursive: true});
	}

	for (const [file, text, replacement] of changes) {
		const code = fs.readFileSync(path.join(folder, file), 'utf8');
		expect(code).toContain(text);
		fs.writeFileSync(path.join(folder, file), code.replace(text, replacement));
	}

	fs.symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'), 'junction');
	const config = {extends: path.resolve('tsconfig.json'), include: ['storage/games/game-format.ts']};
	fs.writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify(config));
	const compiler = path.resolve('node_modules/typescript/bin/tsc');
	return spawnSync(process.execPath, [compiler, '--noErrorTruncation'], {cwd: folder, encoding: 'utf8'})
		.stdout;
}

test('a move, a kind of game or a field that a stored schema lacks does not compile', () => {
	const errors = compileWith([
		['engine/game/record.ts', 'export type Move =', "export type Move = {readonly type: 'salute'}"],
		['engine/game/kinds.ts', 'export type GameKind =', "export type GameKind = {readonly type: 'regatta'}"],
		[
			'engine/game/record.ts',
			'export type GameRecord = {',
			'export type GameRecord = {readonly weather?: string;',
		],
		['engine/rules/rules.ts', 'export type ShipKind = {', 'export type ShipKind = {readonly flag?: string;'],
	]);
	for (const added of ['salute', 'regatta', 'weather', 'flag']) {
		expect(errors).toMatch(new RegExp(`schemaDiffersFromType: .*${added}`));
	}
}, 30_000);
