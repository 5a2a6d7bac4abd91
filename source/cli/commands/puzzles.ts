import fs from 'node:fs';
import type {PuzzleStart} from '../../client/puzzles.ts';
import {decodeText} from '../../common/text-files.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {localPuzzleLimits, serverPuzzleLimits} from '../../host/puzzles/limits.ts';
import {playPuzzleInLines} from '../../plain/puzzles/play.ts';
import {printPuzzlesJson} from '../../puzzle/formats/json.ts';
import {printSheet} from '../../puzzle/formats/sheet.ts';
import {printSolutionsJson, printSolutionsText} from '../../puzzle/formats/solutions.ts';
import {printPuzzlesText} from '../../puzzle/formats/text.ts';
import {diskCause} from '../../storage/files/errors.ts';
import type {PuzzleRequest, PuzzleSource} from '../arguments/request.ts';
import {unlessAborted} from '../io/abort.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {CommandContext} from '../with-session.ts';
import {rememberQuiet} from './game.ts';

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

export async function playPuzzle(
	context: CommandContext,
	start: PuzzleStart | Refusal,
	quiet?: boolean,
): Promise<number> {
	const {session, stdio, terminal} = context;
	await rememberQuiet(session, quiet);
	const puzzle = isRefusal(start) ? start : await session.work(start);
	if (isRefusal(puzzle)) {
		return fail(stdio, puzzle);
	}

	if (terminal) {
		return showScreen(context, terminal, {puzzle});
	}

	await playPuzzleInLines(openLineIo(stdio), session, puzzle);
	return 0;
}

export async function runPuzzle(context: CommandContext, request: PuzzleRequest): Promise<number> {
	const {session, stdio} = context;
	const print = <Value>(value: Value | Refusal, asText: (value: Value) => string): number => {
		if (isRefusal(value)) {
			return fail(stdio, value);
		}

		stdio.write(asText(value));
		return 0;
	};

	switch (request.action) {
		case 'play': {
			const {start, quiet} = request;
			const read = 'type' in start ? start : await readSource(context, start);
			return playPuzzle(context, typeof read === 'string' ? {type: 'importPuzzle', text: read} : read, quiet);
		}

		case 'make': {
			const {choices, count: wanted, form} = request;
			const made = await session.work({type: 'makePuzzles', choices, count: wanted});
			return print(made, {text: printPuzzlesText, json: printPuzzlesJson, html: printSheet}[form]);
		}

		case 'solve': {
			const {source, steps: withSteps, json} = request;
			const text = await readSource(context, source);
			const solved = isRefusal(text) ? text : await session.work({type: 'solvePuzzles', text, withSteps});
			return print(solved, (all) => (json ? printSolutionsJson : printSolutionsText)(all, withSteps));
		}
	}
}
