// Fails if a file of source/ imports what it may not use. It is part of `npm run lint`.
// Biome's rule matches the text of an import, and so cannot tell `server/` from `storage/server/`.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const base = ['engine', 'common'];
const frontEnd = [...base, 'protocol', 'client'];
const behindTheHost = [...base, 'scoring', 'solver', 'storage', 'protocol'];

/** For each layer of the core, the others that it may import. */
const layers = {
	engine: [],
	common: ['engine'],
	scoring: ['engine'],
	solver: ['engine'],
	storage: [...base, 'scoring'],
	protocol: [...base, 'scoring', 'solver'],
	client: [...base, 'scoring', 'solver', 'protocol'],
	host: behindTheHost,
	ui: [...frontEnd, 'scoring', 'terminal'],
	plain: frontEnd,
	terminal: ['common'],
	page: ['protocol'],
	server: ['common', 'protocol', 'terminal'],
	admin: [...behindTheHost, 'host', 'server'],
	// What a feature has behind the host.
	service: [...behindTheHost, 'client', 'host', 'server', 'admin'],
	shared: [...frontEnd, 'scoring', 'solver'],
};

/** These put the layers together, so they may import them all. */
const assemblers = ['cli', 'start', 'feature'];

/**
 * A feature's file or folder with one of these names keeps the rules of that layer. Any other is `shared` if a front end
 * uses it, and then is pure and keeps the rules of `client`. Otherwise it keeps those of the feature's host.
 */
const layerOfPart = {
	host: 'service',
	store: 'storage',
	jobs: 'solver',
	screens: 'ui',
	plain: 'plain',
	orders: 'cli',
	commands: 'cli',
	gate: 'cli',
	feature: 'feature',
};

/** These do no input or output, so they import no package that does. */
const pureLayers = ['engine', 'scoring', 'shared'];
const impurePackage = /^(node:|ink|react|conf$)/;

/** A front end is given views. These files hold the whole game, hidden fleets included. */
const gameState = ['engine/game/game.ts', 'engine/game/replay.ts', 'engine/game/waters.ts'];

function placeOf(file) {
	const [top, feature, part] = file.replace(/\.tsx?$/, '').split('/');
	if (top !== 'features') {
		return {layer: top};
	}

	return part === undefined
		? {layer: 'start', isList: true}
		: {feature, layer: layerOfPart[part] ?? 'shared'};
}

function featureProblem(from, to) {
	if (to.isList) {
		return from.layer === 'start' ? undefined : 'only start/ may import the list of features';
	}

	if (from.feature === undefined && !from.isList) {
		return 'the core may not import a feature';
	}

	return to.layer === 'feature' ? undefined : `${to.feature} is used only through its feature.ts`;
}

function layerProblem(from, to, isEvaluated) {
	// A service may lead a player on to a command, as a PIN does, which it loads only then.
	const isLeadingOn = from === 'service' && to === 'cli' && !isEvaluated;
	const isAllowed =
		assemblers.includes(from) || from === to || to === 'shared' || isLeadingOn || layers[from]?.includes(to);
	return isAllowed ? undefined : `${from}/ may not import ${to}/`;
}

function targetOf(file, specifier) {
	return path.posix.join(path.posix.dirname(file), specifier);
}

/**
 * Why `file` may not have an import, if it may not. `file` is relative to source/. An import `isEvaluated` with its
 * file unless it is dynamic, or takes only types. `seen` holds the files that a front end uses.
 */
function importProblem(file, {specifier, isEvaluated}, seen) {
	const from = placeOf(file);
	if (from.layer === 'shared' && !seen.has(file)) {
		from.layer = 'service';
	}

	if (!specifier.startsWith('.')) {
		const isImpure = pureLayers.includes(from.layer) && impurePackage.test(specifier);
		return isImpure ? `${from.layer}/ must stay pure` : undefined;
	}

	const target = targetOf(file, specifier);
	const to = placeOf(target);
	if (['ui', 'plain'].includes(from.layer) && gameState.includes(target)) {
		return 'a front end gets views, never the state of the game';
	}

	if (to.isList || (to.feature !== undefined && to.feature !== from.feature)) {
		return featureProblem(from, to);
	}

	// Screens and workers import another feature's feature.ts, so nothing of a host or a screen may come with it.
	if (from.feature !== undefined && from.layer === 'feature' && isEvaluated && to.layer !== 'shared') {
		return 'feature.ts loads a part with import(), and hands on only types and shared files';
	}

	return layerProblem(from.layer, to.layer, isEvaluated);
}

function* importsOf(code) {
	for (const [, typeOnly, specifier] of code.matchAll(
		/^(?:import|export) (type )?(?:[^;']*? from )?'([^']+)'/gm,
	)) {
		yield {specifier, isEvaluated: typeOnly === undefined};
	}

	for (const [, specifier] of code.matchAll(/\b(?:import\(|declare module )'([^']+)'/g)) {
		yield {specifier, isEvaluated: false};
	}
}

/** The front ends' files, and each shared file that those import, directly or through another. */
function seenByFrontEnds(imports) {
	const seen = new Set(
		[...imports.keys()].filter((file) => ['ui', 'plain', 'feature'].includes(placeOf(file).layer)),
	);
	for (const file of seen) {
		for (const {specifier, isEvaluated} of imports.get(file) ?? []) {
			const target = targetOf(file, specifier);
			// What a feature.ts hands on as a type is not always for a front end.
			const isUsed = isEvaluated || placeOf(file).layer !== 'feature';
			if (isUsed && specifier.startsWith('.') && placeOf(target).layer === 'shared') {
				seen.add(target);
			}
		}
	}

	return seen;
}

/** Takes the code of each file, by its path from source/. */
export function findProblems(sources) {
	const imports = new Map(Object.entries(sources).map(([file, code]) => [file, [...importsOf(code)]]));
	const seen = seenByFrontEnds(imports);
	return [...imports].flatMap(([file, all]) =>
		all.flatMap((one) => {
			const problem = importProblem(file, one, seen);
			return problem ? `source/${file} imports ${one.specifier}: ${problem}` : [];
		}),
	);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	const source = fileURLToPath(new URL('../source', import.meta.url));
	const files = fs.readdirSync(source, {recursive: true}).filter((name) => /\.tsx?$/.test(name));
	const sources = files.map((file) => [
		file.replaceAll(path.sep, '/'),
		fs.readFileSync(path.join(source, file), 'utf8'),
	]);
	for (const problem of findProblems(Object.fromEntries(sources))) {
		console.error(problem);
		process.exitCode = 1;
	}
}
