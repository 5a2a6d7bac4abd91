// The sentences that both front ends tell a voyage in.
import {count, printSigned} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {weaponsOf} from '../../engine/rules/weapons.ts';
import type {VoyageView} from './protocol.ts';
import {rewards} from './rewards.ts';
import {seaAt, seas} from './seas.ts';
import {type Progress, prizeAt, rankAt, ranks, suppliesAfter} from './voyage.ts';

export const premise = 'Seven seas on one stock of missiles. If it runs out, you are lost.';
export const discardQuestion = 'Give up the whole voyage?';

const sinkingNotes: Readonly<Record<Rules['sinking'], string>> = {
	wreck: 'wrecks shown',
	name: 'sinkings named',
	silent: 'sinkings not told',
};

/** `Weapons: sonar 1, strike 2` */
export function describeWeapons(progress: Progress): string {
	const each = weaponsOf(progress).map((weapon) => `${weapon} ${progress.weapons[weapon]}`);
	return each.length === 0 ? 'No weapons' : `Weapons: ${each.join(', ')}`;
}

/** `8x8, ships 3 2 2 2 that never touch, wrecks shown` */
export function describeWaters({rows, columns, fleet, apart, sinking}: Rules): string {
	const lengths = fleet.map(({length}) => length).join(' ');
	return `${rows}x${columns}, ships ${lengths}${apart ? ' that never touch' : ''}, ${sinkingNotes[sinking]}`;
}

export function describeCost({legs, rank}: Progress): string {
	const supplies = suppliesAfter(legs.length, rank);
	const beyond = supplies > 0 ? `The port beyond gives ${supplies}.` : 'Home lies beyond.';
	return `An expert needs ${seaAt(legs.length).par}. ${beyond}`;
}

/** What the last sea cost, and what its port gave. */
export function describeArrival({legs, rank}: Progress): string | undefined {
	const leg = legs.at(-1);
	const index = legs.length - 1;
	if (!leg) {
		return undefined;
	}

	const prize = prizeAt(legs, index);
	const won = prize > 0 ? `, and your wager ${prize}` : ', and your wager is lost';
	const wager = legs[index - 1]?.reward === 'wager' ? won : '';
	return `${seaAt(index).name} left you ${leg.left}. The port gave ${suppliesAfter(index, rank)}${wager}.`;
}

/** The reward that was taken for the sea ahead. */
export function describeChoice({legs}: Progress): string | undefined {
	const name = legs.at(-1)?.reward;
	return name && `You chose ${rewards[name].label}: ${rewards[name].summary(seaAt(legs.length))}.`;
}

/** `sea 3 of 7, 41 missiles` */
export function describeProgress({legs, missiles}: Progress): string {
	return `sea ${legs.length + 1} of ${seas.length}, ${count(missiles, 'missile')}`;
}

/** The seas that were fired in, which can be reviewed. */
export function seasPlayed({legs, firedInVain}: Progress): number {
	return legs.length + (firedInVain ? 1 : 0);
}

/** `14 fired · luck +2 · then Strikes` */
export function describeLeg({legs, firedInVain}: Progress, index: number, luck?: number): string {
	const {fired = firedInVain, reward} = legs[index] ?? {};
	return [
		`${fired} fired`,
		luck === undefined ? [] : `luck ${printSigned(Math.round(luck), 0)}`,
		`par ${seaAt(index).par}`,
		reward ? `then ${rewards[reward].label}` : [],
	]
		.flat()
		.join(' · ');
}

function totalOf(luck: readonly number[]): number {
	return luck.reduce((sum, saved) => sum + Math.round(saved), 0);
}

function describeFate({ending, legs, missiles}: Progress): string {
	if (ending === 'home') {
		return `You crossed all ${seas.length} seas, with ${count(missiles, 'missile')} left.`;
	}

	const crossed = `You crossed ${legs.length} of ${seas.length} seas`;
	return ending === 'lost'
		? `${crossed}, and fired your last missile in ${seaAt(legs.length).name}.`
		: `${crossed}, and turned back with ${count(missiles, 'missile')}.`;
}

function describeClosestCall({legs}: Progress): string[] {
	const least = Math.min(...legs.slice(0, seas.length - 1).map(({left}) => left));
	const index = legs.findIndex(({left}) => left === least);
	return least <= 5
		? [`You got through ${seaAt(index).name} with ${least === 0 ? 'none' : least} to spare.`]
		: [];
}

function describeLuck(luck: readonly number[]): string {
	const total = totalOf(luck);
	return total === 0
		? 'Luck gave as much as it took.'
		: `Luck ${total > 0 ? 'gave you' : 'took'} ${count(Math.abs(total), 'missile')}.`;
}

/** How a voyage ended. Luck is left out until it has been worked out. */
export function tellStory(voyage: Progress, luck: readonly number[] | undefined): string {
	const next = voyage.ending === 'home' ? ranks[voyage.rank] : undefined;
	return [
		describeFate(voyage),
		...describeClosestCall(voyage),
		...(luck && seasPlayed(voyage) > 0 ? [describeLuck(luck)] : []),
		...(next ? [`You may sail as ${next.name}.`] : []),
	].join(' ');
}

/** `[###x---]` */
export function printRoute({legs, ending}: Progress): string {
	return `[${`${'#'.repeat(legs.length)}${ending === 'lost' ? 'x' : ''}`.padEnd(seas.length, '-')}]`;
}

export function shareLine(voyage: VoyageView, luck: readonly number[]): string {
	const {ending, legs, missiles, rank, unranked} = voyage;
	const result = ending === 'home' ? `home with ${missiles}` : `${legs.length}/${seas.length}`;
	const figures = `${result}, luck ${printSigned(totalOf(luck), 0)}${unranked ? ` (${unranked})` : ''}`;
	return `Battleship voyage, ${rankAt(rank).name} ${printRoute(voyage)} ${figures}`;
}
