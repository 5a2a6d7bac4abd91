import {type ReactElement, useCallback} from 'react';
import {classicRules} from '../../../client/classic-names.ts';
import {describeEntry, describeTimeTo} from '../../../client/text/correspondence.ts';
import {describePace, houseRuleNames} from '../../../client/text/rules.ts';
import {printFleetSetup} from '../../../engine/rules/setup.ts';
import type {CorrespondenceEntry} from '../../../protocol/correspondence/views.ts';
import type {DuelChoices} from '../../../protocol/lobby/views.ts';
import {RulesPreview} from '../../board/rules-preview.tsx';
import {Panel} from '../../components/panel.tsx';
import {Screen, usePage} from '../../components/screen.tsx';
import {Paragraph} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useCommand, useLoaded} from '../../hooks/use-work.ts';
import type {MenuItem} from '../../menu/menu.tsx';
import {Menu} from '../../menu/menu.tsx';
import {useOpenGame} from '../game/use-open-game.ts';

type OfferProps = {
	readonly heading: string;
	readonly choices: DuelChoices;
	readonly items: readonly MenuItem[];
};

/** The terms of a duel that somebody offers, and the answers to it. */
function Offered({heading, choices, items}: OfferProps): ReactElement {
	const {columns, rows} = usePage();
	const {rules, house, isPublic} = choices;
	const terms = `Ships ${printFleetSetup(classicRules(rules).fleet)}; ${houseRuleNames[house]}; ${describePace(choices)}.`;
	return (
		<>
			<Panel title={heading} width={columns}>
				<Paragraph tone="muted" width={columns - 4} text={isPublic ? `${terms} Others may watch.` : terms} />
				<Menu items={items} width={columns - 4} />
			</Panel>
			<RulesPreview rules={rules} room={{columns, rows: rows - 8 - items.length}} />
		</>
	);
}

/** A private game's rules, to look at before joining it. */
export function Invitation({code}: {code: string}): ReactElement {
	const {session, navigation} = useShell();
	const open = useOpenGame();
	const offer = useLoaded(useCallback(() => session.send({type: 'preview', code}), [session, code]));
	const items = [
		{label: 'Join', onSelect: (): void => open({type: 'join', code})},
		{label: 'No, thanks', onSelect: navigation.back},
	];
	return (
		<Screen title="Private game" helpTopic="Online">
			{offer && <Offered heading={`${offer.name} offers a duel`} choices={offer} items={items} />}
		</Screen>
	);
}

/** A challenge to a correspondence duel. */
export function ChallengeToAnswer({entry}: {entry: CorrespondenceEntry}): ReactElement {
	const {session, navigation} = useShell();
	const open = useOpenGame();
	const run = useCommand();
	const {id: game, opponent, rules, days, dueBy} = entry;
	async function decline(isMuted: boolean): Promise<unknown> {
		const refusal = isMuted ? await session.send({type: 'mute', isMuted, name: opponent}) : undefined;
		return refusal ?? (await session.send({type: 'declineChallenge', game})) ?? navigation.back();
	}

	const items = [
		{
			label: 'Accept',
			detail: 'Hide a fleet · then hunt theirs · fewest shots win',
			onSelect: (): void => open({type: 'acceptChallenge', game}),
		},
		{label: 'Decline', onSelect: (): void => run(decline(false))},
		{
			label: 'Mute',
			detail: 'And decline · no more challenges or chat from them',
			onSelect: (): void => run(decline(true)),
		},
	];
	return (
		<Screen title="Challenge" note={describeTimeTo(dueBy, session.clock.now())} helpTopic="Online">
			<Offered heading={describeEntry(entry)} choices={{rules, house: 'standard', days}} items={items} />
		</Screen>
	);
}
