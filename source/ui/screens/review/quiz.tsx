import {type ReactElement, useMemo, useState} from 'react';
import type {Judgement} from '../../../client/text/analysis.ts';
import {printChance} from '../../../client/text/analysis.ts';
import {describeAdvice} from '../../../client/text/coach.ts';
import {still} from '../../../common/observable.ts';
import type {Evidence} from '../../../engine/game/shot.ts';
import {viewEvidence} from '../../../engine/game/view.ts';
import type {Location} from '../../../engine/location.ts';
import {printLocation} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {Board} from '../../board/board.tsx';
import {BoardTitle} from '../../board/board-title.tsx';
import {fleetRows, fleetStrip} from '../../board/fleet.ts';
import {legendPieces} from '../../board/heat.ts';
import {useBoardLayout} from '../../board/layout.ts';
import {Details, detailsWidth, LoneBoard} from '../../board/lone-board.tsx';
import {withReach} from '../../board/scenes.ts';
import {useCursor} from '../../board/use-cursor.ts';
import {type Piece, PieceRows} from '../../components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../components/rows.ts';
import {Screen} from '../../components/screen.tsx';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {openCell, positionScene} from './position.ts';

type Props = {
	readonly title: string;
	readonly note: string;
	/** Stands over the board. */
	readonly heading: string;
	readonly question: string;
	readonly evidence: Evidence;
	/** The cells of a salvo that were aimed before this one. */
	readonly aimed?: readonly Location[];
	/** What Enter is called once the shot has been graded. */
	readonly nextLabel: string;
	/** The shot that was really fired here. It can be shown without a try, and is told after one. */
	readonly played?: {readonly judgement: Judgement; readonly story: string};
	judge(cell: Location): Promise<Judgement | Refusal>;
	onNext(): void;
};

function describeAnswer(cell: Location, judgement: Judgement): string {
	const chance = judgement.weapon ? '' : ` (${printChance(judgement.chance, judgement.odds.exact)})`;
	const shot = `${printLocation(cell)}${chance}`;
	return `${judgement.mistake ? 'Not the best' : 'Right'}: ${shot}. ${describeAdvice(judgement) ?? ''}`;
}

/** With no cell, the player asked to be shown. */
type Answer = {readonly cell?: Location; readonly judgement: Judgement};

function answerRows({cell, judgement}: Answer, story: string | undefined, width: number): Piece[][] {
	return [
		...wrapped(cell && describeAnswer(cell, judgement), width, judgement.mistake ? 'bad' : 'good'),
		...wrapped(story, width),
	];
}

const noCells: readonly Location[] = [];

/** One position and one shot at it, which is graded at once with the map and the reason. */
export function Quiz(props: Props): ReactElement {
	const {title, note, heading, question, evidence, aimed = noCells, nextLabel, played, judge, onNext} = props;
	const {status, keyboard} = useShell();
	const run = useCommand();
	const {rules} = evidence;
	const layout = useBoardLayout(rules);
	const {page, scale, board, side, below} = layout;
	const [answer, setAnswer] = useState<Answer>();
	const judgement = answer?.judgement;

	async function grade(cell: Location): Promise<void> {
		const graded = await judge(cell);
		setAnswer(status.showRefusal(graded) ? undefined : {cell, judgement: graded});
	}

	const aim = useCursor(rules, {
		start: openCell(evidence, aimed),
		isArmed: !answer,
		enter: 'fire',
		onFire: ([cell]) => cell && run(grade(cell)),
	});
	useKeys(
		{
			next: {keys: ['enter', ' ', 'n'], hint: nextLabel, help: 'Go on.'},
			show: {keys: ['tab'], hint: 'show me', help: 'Show the answer without a try.'},
		},
		{
			next: answer && ((): unknown => keyboard.isEcho || onNext()),
			show: played && !answer && ((): void => setAnswer(played)),
		},
	);

	const waters = useMemo(() => viewEvidence(evidence), [evidence]);
	const scene = useMemo(() => {
		const odds = positionScene(evidence, aimed, judgement && {odds: judgement.odds, star: judgement.best});
		return judgement?.weapon?.best ? withReach(odds, rules, judgement.weapon.best) : odds;
	}, [evidence, rules, aimed, judgement]);
	const hasSide = side.columns > 0;
	const width = detailsWidth(layout);
	const said = answer
		? [...answerRows(answer, played?.story, width), legendPieces(rules, answer.judgement.odds)]
		: wrapped(question, width, 'strong');
	const rows = hasSide
		? [
				headingPieces('Coach', width),
				...said,
				// The fleet stays where it is when the verdict comes.
				...Array.from({length: Math.max(1, (played ? 8 : 6) - said.length)}, () => blankRow),
				...fleetRows(waters, width, side.rows - 12),
				blankRow,
			]
		: [...said, ...fleetStrip(waters, width)];
	const isCut = !hasSide && said.length > below;
	return (
		<Screen
			title={title}
			note={note}
			helpTopic="Practice"
			page={page}
			hasGap={false}
			keptRows={isCut ? 0 : layout.keptRows}
			footer={isCut && <PieceRows rows={said} />}
		>
			<LoneBoard
				layout={layout}
				details={!isCut && <Details layout={layout} waters={still(waters)} rows={still(rows)} />}
			>
				<BoardTitle
					title={heading}
					width={board.columns}
					aiming={{board: rules, cursor: aim.cursor, odds: judgement?.odds}}
				/>
				<Board
					scene={scene}
					scale={scale}
					cursor={aim.cursor}
					onPoint={(cell, how): unknown => !answer && how !== 'menu' && aim.click(cell, how === 'drag')}
				/>
			</LoneBoard>
		</Screen>
	);
}
