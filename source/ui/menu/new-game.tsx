import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {soloRulesOf} from '../../engine/accounts/profile.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {defaultDuelMode, modes} from '../../engine/rules/modes.ts';
import type {HouseRule, Rules} from '../../engine/rules/rules.ts';
import {RulesPreview} from '../board/rules-preview.tsx';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {Tabs} from '../components/tabs.tsx';
import {Line} from '../components/text.tsx';
import {useShell, useTerminal, useWatch} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {useAction} from '../hooks/use-work.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {mainModes} from '../mode-names.ts';
import {useOpenGame} from '../screens/game/use-open-game.ts';
import type {RuleChoice} from '../screens/rules/rule-choices.ts';
import {isSameRules, labelOf, ruleChoices} from '../screens/rules/rule-choices.ts';
import {RulesEditor} from '../screens/rules/rules-editor.tsx';
import {useFeatures} from '../screens-part.ts';
import {entriesOf, sourcesOf} from './entries.tsx';
import type {Entry} from './entry.ts';
import {Menu, type MenuItem} from './menu.tsx';
import {useDuelOptions} from './use-duel-options.tsx';
import {useMenuContext} from './use-menu-context.ts';

const listKeys = {
	edit: {keys: ['e'], hint: 'edit', help: 'Make rules of your own from these.'},
	forget: {
		keys: ['x', 'delete'],
		hint: 'forget',
		help: 'Take rules that you kept off the list. Their scores stay.',
	},
} satisfies KeyTable;

const opponents = ['Alone', 'Computer', 'Friend'] as const;

type Against = (typeof opponents)[number];

const headings: Record<Against, string> = {
	Alone: 'Sink a hidden fleet',
	Computer: 'Duel the computer',
	Friend: 'Two at one keyboard',
};

const mostListed = 9;
/** The games of features follow Classic, Quick and Weapons. */
const placeOfFeatures = 3;

/** The main modes; the player's own rules, with any other mode that they played last; and the rest. */
function groupChoices(
	listed: readonly RuleChoice[],
	usual: RuleChoice | undefined,
): Record<'main' | 'own' | 'more', RuleChoice[]> {
	const main = [...mainModes.keys()].flatMap((mode) =>
		listed.filter(({name, isMode}) => isMode && name === mode),
	);
	const others = listed.filter((choice) => !main.includes(choice));
	const more = others.filter((choice) => choice.isMode && choice !== usual);
	return {main, own: others.filter((choice) => !more.includes(choice)), more};
}

/** One list for every game that needs nobody online: the opponent is a tab, and choosing the rules starts it. */
export function NewGame(): ReactElement {
	const {session, navigation} = useShell();
	const player = useWatch(session.player);
	const {choices} = player;
	const {columns, rows} = usePage();
	const open = useOpenGame();
	const act = useAction();
	const lastOpponent = choices.opponent === 'friend' ? 'Friend' : 'Computer';
	const [against, setAgainst] = useState<Against>(choices.isDuel ? lastOpponent : 'Alone');
	const [showsMore, setShowsMore] = useState(false);
	const isDuel = against !== 'Alone';
	const last = isDuel ? (choices.duelRules ?? modes[defaultDuelMode]) : soloRulesOf(choices);
	const listed = ruleChoices(player, last, isDuel);
	const usual = listed.findLast(({rules}) => isSameRules(rules, last));
	// Keeping new rules makes them the last chosen, and the list then starts there.
	const [picked, setPicked] = useState({name: usual?.name, since: usual?.name});
	const shown = listed.find(({name}) => name === picked.name && picked.since === usual?.name) ?? usual;
	const houseFor = (choice: RuleChoice | undefined): HouseRule =>
		(choice === usual ? choices.house : undefined) ?? choice?.house ?? 'standard';
	const duel = useDuelOptions(houseFor(shown));

	function start(rules: Rules, choice?: RuleChoice): void {
		const {friend, house = houseFor(choice)} = duel;
		const opponent = against === 'Friend' ? 'friend' : duel.level;
		if (isDuel) {
			open(
				{type: 'startDuel', rules, house, opponent, friend},
				{isDuel, duelRules: rules, house, opponent, friend},
			);
		} else {
			open(
				{type: 'startSolo', rules},
				isSameRules(rules, last) && !choices.isDuel ? undefined : {isDuel, soloRules: rules},
			);
		}
	}

	const edit = (): void =>
		navigation.push(<RulesEditor start={shown?.rules ?? last} useLabel="Play" onUse={start} />);
	const forget = {
		question: `Forget the rules ${shown?.name}?`,
		run: (): Promise<Refusal | undefined> => session.send({type: 'changeProfile', forget: shown?.name}),
	};
	useKeys(listKeys, {edit, forget: shown?.isKept && ((): void => act(forget))});

	const {isTouchScreen} = useTerminal().capabilities;
	const isNarrow = columns < 60;
	// While no rules are highlighted, the screen uses those last played, and not those last highlighted.
	const showUsual = (): void => setPicked({name: usual?.name, since: usual?.name});
	const options = {Alone: [], Computer: duel.computerItems, Friend: duel.friendItems}[against];
	const sources = sourcesOf('newGame', useFeatures());
	const ofFeatures = entriesOf(isDuel ? [] : sources, useMenuContext(undefined));
	const itemFor = (choice: RuleChoice): MenuItem => ({
		id: choice.name,
		label: labelOf(choice),
		detail: isNarrow ? undefined : choice.purpose,
		onHighlight: (): void => setPicked({name: choice.name, since: usual?.name}),
		onSelect: (): void => start(choice.rules, choice),
	});
	const {main, own, more} = groupChoices(listed, usual);
	const moreItem: MenuItem = {
		id: 'more modes',
		label: 'More',
		detail: isNarrow ? undefined : more.map(({name}) => name).join(', '),
		onHighlight: showUsual,
		onSelect(): void {
			setShowsMore(true);
			setPicked({name: more[0]?.name, since: usual?.name});
		},
	};
	const featureItems = (wanted: Entry['priority']): MenuItem[] =>
		ofFeatures
			.filter(({priority}) => priority === wanted)
			.map(({label, state, open: onSelect}) => ({
				id: `feature ${label}`,
				label,
				detail: isNarrow ? undefined : state,
				onHighlight: showUsual,
				onSelect,
			}));
	const items: MenuItem[] = [
		...options.map((option) => ({...option, id: `option ${option.label}`})),
		...main.map(itemFor).toSpliced(placeOfFeatures, 0, ...featureItems(undefined)),
		...featureItems('low'),
		...own.map(itemFor),
		...(showsMore ? more.map(itemFor) : [moreItem]),
		{
			id: '',
			label: 'Your own…',
			detail: isNarrow ? undefined : 'Any board and any fleet',
			onHighlight: showUsual,
			onSelect: edit,
		},
	];
	return (
		<Screen title="New game" helpTopic="Rules" hasGap={false} footer={duel.field}>
			<Box justifyContent="space-between">
				<Tabs
					names={opponents}
					noun="opponent"
					current={opponents.indexOf(against)}
					width={columns}
					onChange={(index): void => setAgainst(opponents[index] ?? against)}
				/>
				{/* A narrow key line has no room for this. */}
				{isNarrow && !isTouchScreen && <Line tone="muted">tab changes</Line>}
			</Box>
			<Panel title={headings[against]} width={columns}>
				<Menu
					key={`${against} ${usual?.name} ${showsMore}`}
					items={items}
					width={columns - 4}
					limit={mostListed}
					initial={shown?.name}
					verb="play"
				/>
			</Panel>
			{shown && (
				<RulesPreview
					rules={shown.rules}
					room={{columns, rows: rows - Math.min(mostListed, items.length) - 5}}
					purpose={isNarrow && !shown.isKept ? shown.purpose : undefined}
				/>
			)}
		</Screen>
	);
}
