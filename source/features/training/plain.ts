import type {GameStore} from '../../client/game-store.ts';
import {describeJudgement} from '../../client/text/analysis.ts';
import {describeEvidence} from '../../client/text/status.ts';
import {viewEvidence} from '../../engine/game/view.ts';
import type {Location} from '../../engine/location.ts';
import {parseLocations} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {printAssumptions, printMap} from '../../plain/analysis/odds.ts';
import {printWaters} from '../../plain/game/board.ts';
import {confirm, type LineIo, printRefusal, readCommand} from '../../plain/io/line-io.ts';
import type {Drill, GradedDrill} from './protocol.ts';
import {describeDrill, describeRound} from './text.ts';

const howToAnswer = 'Type the cell that you would fire at, such as B5, or board, status, help, quit.';

function parseAnswer(board: BoardSize, line: string): Location | Refusal {
	const cells = parseLocations(board, line);
	if (isRefusal(cells)) {
		return cells;
	}

	const [cell, another] = cells;
	return cell && !another ? cell : refuse('Name one cell');
}

/** Nothing if the player leaves. */
async function readAnswer(
	lines: LineIo,
	session: GameStore,
	{evidence}: Drill,
): Promise<GradedDrill | undefined> {
	const waters = viewEvidence(evidence);
	const words = new Map([
		['board', printWaters(waters)],
		['status', describeEvidence(waters)],
		['help', [howToAnswer, ...printAssumptions(evidence.rules)]],
	]);
	lines.print(...(words.get(session.player.get().settings.quiet ? 'status' : 'board') ?? []));
	for (;;) {
		const line = await readCommand(lines, 'Your shot: ');
		const text = words.get(line.toLowerCase());
		if (line === 'quit') {
			return undefined;
		}

		if (text) {
			lines.print(...text);
			continue;
		}

		const cell = parseAnswer(evidence.rules, line);
		const graded = isRefusal(cell) ? cell : await session.work({type: 'answerDrill', cell});
		if (!printRefusal(lines, graded)) {
			return graded;
		}
	}
}

/** Rounds of positions in lines of text, until the player leaves. */
export async function trainPlain(lines: LineIo, session: GameStore): Promise<Refusal | undefined> {
	lines.print('BATTLESHIP training', howToAnswer);
	for (;;) {
		const drill = await session.work({type: 'drill'});
		if (isRefusal(drill)) {
			return drill;
		}

		// A mistake of the player's own may have been made under any rules.
		lines.print(
			describeDrill(drill),
			...(drill.topic === 'own' ? printAssumptions(drill.evidence.rules).slice(0, 1) : []),
		);
		const graded = await readAnswer(lines, session, drill);
		if (!graded) {
			return undefined;
		}

		const {cell, judgement, summary} = graded;
		const map = session.player.get().settings.quiet ? [] : printMap(drill.evidence, judgement.odds);
		lines.print(...map, describeJudgement(cell, judgement), ...(summary ? describeRound(summary) : []));

		if (summary && !(await confirm(lines, 'Another round?'))) {
			return undefined;
		}
	}
}
