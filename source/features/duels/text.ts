import type {GameStore} from '../../client/game-store.ts';
import {houseRuleNames, type RulesNamer} from '../../client/text/rules.ts';
import {count} from '../../engine/notation/notation.ts';
import {printIslands} from '../../engine/notation/weapon-line.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {Rules, Setup} from '../../engine/rules/rules.ts';
import {printFleetSetup} from '../../engine/rules/setup.ts';
import {weaponsOf} from '../../engine/rules/weapons.ts';
import type {
	CorrespondenceEntry,
	DuelChoices,
	MutesView,
	Need,
	OfferView,
	Pace,
	SentChallenge,
	WaitView,
} from './views.ts';

/** As `parseStock` reads it. */
function printStock(rules: Setup): string {
	const given = weaponsOf(rules).map((weapon) => `${weapon}:${rules.weapons?.[weapon]}`);
	return given.length === 0 ? 'none' : given.join();
}

const sinkingNames: Readonly<Record<Rules['sinking'], string>> = {
	wreck: 'wrecks are shown',
	name: 'sinkings are named',
	silent: 'sinkings are not told',
};

export function describeOffer({meeting, opponent, hasAgreed}: OfferView): string {
	if (hasAgreed) {
		return `Waiting for ${opponent} to answer`;
	}

	const deeds = {
		queue: 'is here for a quick match',
		code: 'has come with your code',
		challenge: 'challenges you',
	};
	return `${opponent} ${deeds[meeting]}`;
}

/** A mode goes by its name, and other rules are spelled out. */
export function describeTerms(offer: OfferView, nameRules: RulesNamer): string {
	const {rules, house, turnSeconds, isPublic, meeting} = offer;
	const terms = isModeName(rules.key)
		? `${nameRules(rules)}; ${houseRuleNames[house]}; ${turnSeconds} seconds a turn`
		: describeMatch(offer);
	return isPublic && meeting !== 'queue' ? `${terms}; others may watch` : terms;
}

/** What leads a friend into a private game: a link from a browser, and otherwise a command. */
export function describeInvitation(
	session: GameStore,
	{code, waysIn}: Pick<WaitView, 'code' | 'waysIn'>,
): string {
	if (waysIn?.webAddress !== undefined && session.isInBrowser) {
		return new URL(`?join=${code}`, waysIn.webAddress).href;
	}

	return waysIn
		? `ssh -t -p ${waysIn.sshAddress.port} ${waysIn.sshAddress.host} join ${code}`
		: `join ${code}`;
}

export function describeMutes({isAll, names}: MutesView): string {
	if (isAll) {
		return 'Chat is muted.';
	}

	return names.length > 0 ? `Chat is on, and muted for ${names.join(', ')}.` : 'Chat is on.';
}

export function describePace(pace: Pace): string {
	return 'days' in pace
		? `${count(pace.days, 'day')}, in your own time`
		: `${pace.turnSeconds} seconds a turn`;
}

export function describeMatch(choices: DuelChoices): string {
	const {rules, house} = choices;
	const ships = `ships ${printFleetSetup(rules.fleet)}${rules.apart ? ', which may not touch' : ''}`;
	const extras = [
		rules.weapons && `weapons ${printStock(rules)}; `,
		rules.islands && `islands ${printIslands(rules)}; `,
	].join('');
	const turns = `${houseRuleNames[house]}; ${describePace(choices)}`;
	return `a ${rules.rows}x${rules.columns} board; ${ships}; ${extras}${sinkingNames[rules.sinking]}; ${turns}`;
}

/** The lines that answer a challenge that has been sent. */
export function describeSent(session: GameStore, sent: SentChallenge): string[] {
	return sent.code === undefined
		? [`Challenge ${sent.id} sent to ${sent.opponent}`]
		: [`Code: ${sent.code}`, `A friend joins with: ${describeInvitation(session, sent)}`];
}

const needNames: Readonly<Record<Need, string>> = {
	answer: 'needs your answer',
	fleet: 'needs your fleet',
	shots: 'needs your shots',
};

/** How a duel stands, in a few words that do not give its result away. */
export function describeState({needs, result, code, isAccepted, hasFinished}: CorrespondenceEntry): string {
	if (needs) {
		return needNames[needs];
	}

	if (result) {
		return 'result ready';
	}

	if (code !== undefined) {
		return `code ${code}`;
	}

	if (hasFinished) {
		return 'awaits their hunt';
	}

	return isAccepted ? 'awaits their fleet' : 'awaits their answer';
}

/** The same as a headline, which names the opponent. */
export function describeEntry({needs, result, code, opponent = 'anybody'}: CorrespondenceEntry): string {
	const headlines: Readonly<Record<Need, string>> = {
		answer: `${opponent} has challenged you`,
		fleet: code === undefined ? `Hide your fleet from ${opponent}` : `Hide your fleet for the code ${code}`,
		shots: `Your hunt against ${opponent}`,
	};
	if (needs) {
		return headlines[needs];
	}

	if (result) {
		return `See how you did against ${opponent}`;
	}

	return code === undefined ? `Waiting for ${opponent}` : `Waiting for a friend with the code ${code}`;
}
