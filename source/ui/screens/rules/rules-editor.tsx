import {Box} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {nameColumns} from '../../../common/player-names.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {type Rules, type Setup, sinkings} from '../../../engine/rules/rules.ts';
import {
	longestSide,
	parseFleet,
	parseRules,
	printFleetSetup,
	shortestSide,
} from '../../../engine/rules/setup.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Span} from '../../components/text.tsx';
import {TextField} from '../../components/text-field.tsx';
import {useShell} from '../../context.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {choiceItem, Menu, type MenuItem} from '../../menu/menu.tsx';

const sides = Array.from({length: longestSide - shortestSide + 1}, (_, step) => shortestSide + step);
const sinkingChoices: Record<Rules['sinking'], string> = {
	wreck: 'shows the ship',
	name: 'names the ship',
	silent: 'is not told',
};
const menuWidth = 40;
const longestFleetText = 400;

type Props = {
	readonly start: Rules;
	/** What choosing the rules leads to. */
	readonly useLabel: string;
	onUse(rules: Rules): void;
};

/** Changes a set of rules, with a preview, to play by them or to keep them under a name. */
export function RulesEditor({start, useLabel, onUse}: Props): ReactElement {
	const {session, status, navigation} = useShell();
	const run = useCommand();
	const page = usePage();
	const [setup, setSetup] = useState<Setup>(start);
	const [typing, setTyping] = useState<'fleet' | 'name'>();
	const rules = useMemo(() => parseRules(setup), [setup]);
	const change = (fields: Partial<Setup>): void => setSetup({...setup, ...fields});

	function setFleet(text: string): void {
		const fleet = parseFleet(text);
		// What is wrong with the ships themselves is told at once; whether they fit depends on the board.
		if (
			!status.showRefusal(fleet) &&
			!status.showRefusal(
				parseRules({...setup, rows: longestSide, columns: longestSide, apart: false, fleet}),
			)
		) {
			change({fleet});
			setTyping(undefined);
		}
	}

	async function keep(name: string): Promise<unknown> {
		const refusal = isRefusal(rules) ? rules : await session.send({type: 'keepRules', name, rules});
		if (refusal || isRefusal(rules)) {
			return refusal;
		}

		status.say('These rules are now on the list, alone and for duels.');
		await session.send({type: 'changeProfile', choices: {soloRules: rules}});
		return navigation.back();
	}

	const items: MenuItem[] = [
		{label: useLabel, onSelect: (): unknown => status.showRefusal(rules) || onUse(rules)},
		choiceItem('Rows', sides, setup.rows, (rows) => change({rows})),
		choiceItem('Columns', sides, setup.columns, (columns) => change({columns})),
		{
			label: 'Fleet',
			detail: setup.fleet.map(({length}) => length).join(),
			onSelect: (): void => setTyping('fleet'),
		},
		choiceItem(
			'Ships',
			[false, true],
			setup.apart,
			(apart) => change({apart}),
			(apart) => (apart ? 'may not touch' : 'may touch'),
		),
		choiceItem(
			'Sinking',
			sinkings,
			setup.sinking,
			(sinking) => change({sinking}),
			(sinking) => sinkingChoices[sinking],
		),
		...(setup.remembersShots
			? [
					choiceItem<Rules['repeat']>(
						'Repeats',
						['free', 'counted'],
						setup.repeat,
						(repeat) => change({repeat}),
						(repeat) => (repeat === 'free' ? 'cost nothing' : 'cost a shot'),
					),
				]
			: []),
		{label: 'Keep as…', onSelect: (): unknown => status.showRefusal(rules) || setTyping('name')},
	];
	const width = Math.min(menuWidth, page.columns);
	const footer = typing && (
		<TextField
			key={typing}
			{...(typing === 'fleet'
				? {
						label: 'Fleet',
						initial: printFleetSetup(setup.fleet),
						columns: longestFleetText,
						onSubmit: setFleet,
					}
				: {label: 'Name', columns: nameColumns, onSubmit: (name: string): void => run(keep(name))})}
			onCancel={(): void => setTyping(undefined)}
		/>
	);
	return (
		<Screen title="Your own rules" helpTopic="Rules" footer={footer}>
			<Box gap={1} alignItems="flex-start">
				<Box flexDirection="column" width={width} flexShrink={0}>
					<Panel title="Rules" width={width}>
						<Menu items={items} width={width - 4} />
					</Panel>
					{isRefusal(rules) ? (
						<Span tone="bad">{rules.refused}.</Span>
					) : (
						<RulesPreview rules={rules} room={{columns: width - 1, rows: page.rows - 15}} shows="words" />
					)}
					{typing === 'fleet' && (
						<Span tone="accent">Lengths, such as 4,3,3,2, or with names: Carrier 5, Patrol Boat 2</Span>
					)}
				</Box>
				{!isRefusal(rules) && (
					<RulesPreview
						rules={rules}
						room={{columns: page.columns - width - 1, rows: page.rows - 4}}
						shows="board"
					/>
				)}
			</Box>
		</Screen>
	);
}
