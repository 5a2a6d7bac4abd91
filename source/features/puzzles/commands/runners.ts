import fs from 'node:fs';
import {unlessAborted} from '../../../cli/io/abort.ts';
import {openLines} from '../../../cli/io/open-lines.ts';
import {fail} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {decodeText} from '../../../common/text-files.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import {diskCause} from '../../../storage/files/errors.ts';
import {printPuzzlesJson} from '../formats/json.ts';
import {printSheet} from '../formats/sheet.ts';
import {printSolutionsJson, printSolutionsText} from '../formats/solutions.ts';
import {printPuzzlesText} from '../formats/text.ts';
import {localPuzzleLimits, serverPuzzleLimits} from '../limits.ts';
import {playPuzzleInLines} from '../plain/play.ts';
import type {PuzzleChoices, PuzzleStart} from '../protocol.ts';

/** Only a command given at the machine can hold a `file`. */
export type PuzzleSource = {readonly link: string} | {readonly file: string};

export type MakeRequest = {
	readonly choices: PuzzleChoices;
	readonly count: number;
	readonly form: 'text' | 'json' | 'html';
};

/** With no source, it reads standard input. */
export type SolveRequest = {
	readonly source: PuzzleSource | undefined;
	readonly steps: boolean;
	readonly json: boolean;
};

/** No encoding takes more for one character. */
const mostBytesPerCharacter = 4;

async function readAll(input: AsyncIterable<Uint8Array>, characters: number): Promise<string | Refusal> {
	const chunks: Uint8Array[] = [];
	let bytes = 0;
	for await (const chunk of input) {
		bytes += chunk.length;
		chunks.push(chunk);
		if (bytes > characters * mostBytesPerCharacter) {
			return refuse(`Puzzles can be read from at most ${count(characters, 'character')}`);
		}
	}

	return decodeText(Buffer.concat(chunks));
}

async function readSource(
	{session, stdio}: CommandContext,
	source: PuzzleSource | undefined,
): Promise<string | Refusal> {
	if (source && 'link' in source) {
		return source.link;
	}

	const isLocal = session.player.get().kind === 'local';
	if (source && !isLocal) {
		throw new Error("A server's client was able to name a file");
	}

	if (!source && stdio.isInteractive) {
		stdio.writeError(
			'Type or paste the puzzle, each row with its count, and then the column counts. End with Ctrl+D.\n',
		);
	}

	const {characters} = isLocal ? localPuzzleLimits : serverPuzzleLimits;
	const reading = readAll(source ? fs.createReadStream(source.file) : stdio.input(), characters).catch(
		(error: unknown) => refuse(`${source?.file ?? 'The input'} cannot be read: ${diskCause(error)}`),
	);
	return (await unlessAborted(reading, stdio.signal)) ?? refuse('Stopped', 'cancelled');
}

async function startFrom(context: CommandContext, source: PuzzleSource): Promise<PuzzleStart | Refusal> {
	const text = await readSource(context, source);
	return isRefusal(text) ? text : {type: 'importPuzzle', text};
}

export async function runPlay(context: CommandContext, wanted: PuzzleStart | PuzzleSource): Promise<number> {
	const {session, stdio, terminal} = context;
	const start = 'type' in wanted ? wanted : await startFrom(context, wanted);
	const puzzle = isRefusal(start) ? start : await session.work(start);
	if (isRefusal(puzzle)) {
		return fail(stdio, puzzle);
	}

	if (terminal) {
		const {PuzzleBoardScreen} = await import('../screens/puzzle.tsx');
		const {createElement} = await import('react');
		return showScreen(context, terminal, {above: createElement(PuzzleBoardScreen, {opened: puzzle})});
	}

	await playPuzzleInLines(await openLines(context), session, puzzle);
	return 0;
}

export async function runMake(
	{session, stdio}: CommandContext,
	{form, ...wanted}: MakeRequest,
): Promise<number> {
	const made = await session.work({type: 'makePuzzles', ...wanted});
	if (isRefusal(made)) {
		return fail(stdio, made);
	}

	stdio.write({text: printPuzzlesText, json: printPuzzlesJson, html: printSheet}[form](made));
	return 0;
}

export async function runSolve(
	context: CommandContext,
	{source, steps, json}: SolveRequest,
): Promise<number> {
	const {session, stdio} = context;
	const text = await readSource(context, source);
	const solved = isRefusal(text) ? text : await session.work({type: 'solvePuzzles', text, withSteps: steps});
	if (isRefusal(solved)) {
		return fail(stdio, solved);
	}

	stdio.write(json ? printSolutionsJson(solved, steps) : printSolutionsText(solved, steps));
	return 0;
}
