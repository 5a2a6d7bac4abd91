// Fails if a folder of source/ imports from a layer that it may not use. It is part of `npm run lint`.
// Biome's rule matches the text of an import, and so cannot tell `server/` from `storage/server/`.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const core = ['engine', 'common'];
const frontEnd = [...core, 'protocol', 'client'];

/** For each layer, the others that it may import. */
const layers = {
	engine: [],
	common: ['engine'],
	scoring: ['engine'],
	solver: ['engine'],
	storage: [...core, 'scoring'],
	protocol: [...core, 'scoring', 'solver'],
	client: [...core, 'scoring', 'solver', 'protocol'],
	host: [...core, 'scoring', 'solver', 'storage', 'protocol'],
	ui: [...frontEnd, 'scoring', 'terminal'],
	plain: frontEnd,
	terminal: [],
	page: ['protocol'],
	server: ['common', 'protocol', 'terminal'],
	admin: [...core, 'scoring', 'solver', 'storage', 'protocol', 'host', 'server'],
};

/** These do no input or output, so they import no package that does. */
const pureLayers = ['engine', 'scoring'];
const impurePackage = /^(node:|ink|react|conf$)/;

/** A front end is given views. These files hold the whole game, hidden fleets included. */
const gameState = ['engine/game/game.ts', 'engine/game/waters.ts'];

/** Why `file` may not import `specifier`, if it may not. `file` is relative to source/. */
export function importProblem(file, specifier) {
	const [layer] = file.split('/');
	if (!specifier.startsWith('.')) {
		return pureLayers.includes(layer) && impurePackage.test(specifier)
			? `${layer}/ must stay pure`
			: undefined;
	}

	const target = path.posix.join(path.posix.dirname(file), specifier);
	const [targetLayer] = target.split('/');
	if (['ui', 'plain'].includes(layer) && gameState.includes(target)) {
		return 'a front end gets views, never the state of the game';
	}

	// cli/ puts the layers together, so it may import them all.
	const isAllowed =
		['cli', 'start', 'features', 'feature.ts'].includes(layer) ||
		layer === targetLayer ||
		layers[layer]?.includes(targetLayer);
	return isAllowed ? undefined : `${layer}/ may not import ${targetLayer}/`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	const source = fileURLToPath(new URL('../source', import.meta.url));
	for (const file of fs.readdirSync(source, {recursive: true}).filter((name) => /\.tsx?$/.test(name))) {
		const code = fs.readFileSync(path.join(source, file), 'utf8');
		for (const [, specifier] of code.matchAll(/(?:\bfrom |\bimport[ (])'([^']+)'/g)) {
			const problem = importProblem(file.replaceAll(path.sep, '/'), specifier);
			if (problem) {
				console.error(`source/${file} imports ${specifier}: ${problem}`);
				process.exitCode = 1;
			}
		}
	}
}
