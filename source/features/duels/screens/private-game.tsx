import {type ReactElement, useState} from 'react';
import {isGuest} from '../../../client/text/player.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {HouseRule, Rules} from '../../../engine/rules/rules.ts';
import type {Command} from '../../../protocol/commands.ts';
import {useShell} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import type {MenuItem} from '../../../ui/menu/menu.tsx';
import {choiceItem} from '../../../ui/menu/menu.tsx';
import {goToPlacing} from '../actions.ts';
import {describePace} from '../text.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../timing.ts';
import type {Pace} from '../views.ts';
import {dayChoices} from '../views.ts';
import {DuelSetup} from './setup.tsx';

const livePaces: readonly Pace[] = turnSecondChoices.map((turnSeconds) => ({turnSeconds}));
const slowPaces: readonly Pace[] = dayChoices.map((days) => ({days}));
const usualDays = 3;

type Props = {
	readonly heading: string;
	/** Whom to challenge. With nobody, the game gets a code. */
	readonly name?: string;
	/** They are not online, so the duel cannot be live. */
	readonly isAway?: boolean;
	readonly extras?: readonly MenuItem[];
	onStartLive(challenge: Extract<Command, {type: 'challenge'}>): Promise<unknown>;
};

/** The choices for a duel against a person, by a code or by a challenge, live or by correspondence. */
export function PrivateGame({heading, name, isAway = false, extras = [], onStartLive}: Props): ReactElement {
	const {session, status} = useShell();
	const run = useCommand();
	const paces = [...(isAway ? [] : livePaces), ...(isAway || !isGuest(session) ? slowPaces : [])];
	const [pace, setPace] = useState(() => {
		const {turnSeconds = defaultTurnSeconds} = session.player.get().choices;
		const usual = paces.find((each) =>
			'days' in each ? isAway && each.days === usualDays : each.turnSeconds === turnSeconds,
		);
		return usual ?? {turnSeconds};
	});
	const [isPublic, setIsPublic] = useState(false);
	const watchers = choiceItem('Watchers', [false, true], isPublic, setIsPublic, (isOn) =>
		isOn ? 'others may watch' : 'none',
	);
	const hint = isGuest(session) ? '' : ' · or days, in your own time';
	const describe = (each: Pace): string =>
		'days' in each ? `${count(each.days, 'day')} · in your own time` : describePace(each) + hint;
	async function sendByDays(rules: Rules): Promise<unknown> {
		const sent = await session.send({type: 'challenge', name, rules, house: 'standard', pace});
		if (!sent || isRefusal(sent)) {
			return sent;
		}

		const greeting = await goToPlacing(session, sent);
		await session.send({type: 'changeProfile', choices: {duelRules: rules}});
		return status.say(greeting);
	}

	function start(rules: Rules, house: HouseRule): void {
		if ('days' in pace) {
			run(sendByDays(rules));
		} else {
			void session.send({type: 'changeProfile', choices: {duelRules: rules, house, ...pace}});
			run(onStartLive({type: 'challenge', name, rules, house, pace, isPublic}));
		}
	}

	return (
		<DuelSetup
			heading={heading}
			hasTurns={!('days' in pace)}
			extras={[
				choiceItem('Clock', paces, pace, setPace, describe),
				...('days' in pace ? [] : [watchers]),
				...extras,
			]}
			onStart={start}
		/>
	);
}
