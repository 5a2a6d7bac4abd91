import {type ReactElement, useCallback} from 'react';
import {classicRules} from '../../../client/classic-names.ts';
import {describeTimeTo} from '../../../client/text/correspondence.ts';
import {houseRuleNames} from '../../../client/text/rules.ts';
import {printFleetSetup} from '../../../engine/rules/setup.ts';
import {RulesPreview} from '../../../ui/board/rules-preview.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {Paragraph} from '../../../ui/components/text.tsx';
import {useShell} from '../../../ui/context.ts';
import {useCommand, useLoaded} from '../../../ui/hooks/use-work.ts';
import type {MenuItem} from '../../../ui/menu/menu.tsx';
import {Menu} from '../../../ui/menu/menu.tsx';
import {useOpenGame} from '../../../ui/screens/game/use-open-game.ts';
import {describeEntry, describePace} from '../text.ts';
import type {CorrespondenceEntry, DuelChoices} from '../views.ts';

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

export const invitationScreen = (code: string): ReactElement => <Invitation key="invitation" code={code} />;
