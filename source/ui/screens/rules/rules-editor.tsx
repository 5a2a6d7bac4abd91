import {Box} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {nameColumns} from '../../../common/player-names.ts';
import {count, printLocation} from '../../../engine/notation/notation.ts';
import {parseIslands, printIslands} from '../../../engine/notation/weapon-line.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {type Rules, type Setup, sinkings} from '../../../engine/rules/rules.ts';
import {
	longestSide,
	mostUses,
	parseFleet,
	parseRules,
	printFleetSetup,
	shortestSide,
} from '../../../engine/rules/setup.ts';
import {weaponNames} from '../../../engine/rules/weapons.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {capitalised} from '../../board/weapons.ts';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Paragraph, Span} from '../../components/text.tsx';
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
const useCounts = Array.from({length: mostUses + 1}, (_, uses) => uses);
const menuWidth = 40;
const longestList = 400;
const examples = {
	fleet: 'Lengths, such as 4,3,3,2, or with names: Carrier 5, Patrol Boat 2',
	islands: 'Cells, such as C3,C4,G7, or none',
	name: undefined,
};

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
	const [typing, setTyping] = useState<'fleet' | 'islands' | 'name'>();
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

	function setIslands(text: string): void {
		const islands = parseIslands(text);
		if (!status.showRefusal(islands)) {
			change({islands});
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
		{label: 'Islands', detail: printIslands(setup), onSelect: (): void => setTyping('islands')},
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
						(repeat) => (repeat === 'free' ? 'cost nothing' : 'cost a missile'),
					),
					...weaponNames.map((weapon) =>
						choiceItem(
							capitalised(weapon),
							useCounts,
							setup.weapons?.[weapon] ?? 0,
							(uses) => change({weapons: {...setup.weapons, [weapon]: uses}}),
							(uses) => (uses === 0 ? 'none' : count(uses, 'use')),
						),
					),
				]
			: []),
		{label: 'Keep as…', onSelect: (): unknown => status.showRefusal(rules) || setTyping('name')},
	];
	const width = Math.min(menuWidth, page.columns);
	const fields = {
		fleet: {label: 'Fleet', initial: printFleetSetup(setup.fleet), columns: longestList, onSubmit: setFleet},
		islands: {
			label: 'Islands',
			initial: setup.islands?.map(printLocation).join(),
			columns: longestList,
			onSubmit: setIslands,
		},
		name: {label: 'Name', columns: nameColumns, onSubmit: (name: string): void => run(keep(name))},
	};
	const footer = typing && (
		<>
			<Paragraph tone="accent" width={page.columns} text={examples[typing]} />
			<TextField key={typing} {...fields[typing]} onCancel={(): void => setTyping(undefined)} />
		</>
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
						<RulesPreview
							rules={rules}
							room={{columns: width - 1, rows: page.rows - items.length - 7}}
							shows="words"
						/>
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
