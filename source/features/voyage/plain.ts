import type {GameStore} from '../../client/game-store.ts';
import {count, tidy} from '../../engine/notation/notation.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {PlainGame} from '../../plain/game/plain-game.ts';
import {playPlain} from '../../plain/game/play.ts';
import {confirm, type LineIo, printRefusal, readCommand} from '../../plain/io/line-io.ts';
import {seaId} from './ids.ts';
import type {VoyageView} from './protocol.ts';
import {rewards} from './rewards.ts';
import {seaAt, seas} from './seas.ts';
import {
	describeArrival,
	describeCost,
	describeLeg,
	describeWaters,
	describeWeapons,
	discardQuestion,
	premise,
	printRoute,
	seasPlayed,
	shareLine,
	tellStory,
} from './text.ts';
import {isInPort, rankAt, rulesAhead} from './voyage.ts';

const howToChoose = "Type a reward's number or name, or status, discard, quit.";

function printChart(voyage: VoyageView): string[] {
	const {name, story} = seaAt(voyage.legs.length);
	return [
		`Stock: ${count(voyage.missiles, 'missile')}. ${describeWeapons(voyage)}.`,
		`Sea ${voyage.legs.length + 1} of ${seas.length} ${printRoute(voyage)}: ${name}. ${story}`,
		`${describeWaters(rulesAhead(voyage))}. ${describeCost(voyage)}`,
	];
}

function printPort(voyage: VoyageView): string[] {
	const sea = seaAt(voyage.legs.length);
	const offers = voyage.offers.map((name, index) => {
		const {label, summary, explanation} = rewards[name];
		return `${index + 1}. ${label}: ${summary(sea)}. ${explanation}`;
	});
	return [...printChart(voyage), 'Choose a reward:', ...offers, howToChoose];
}

/** Tells whether the player stays. */
async function visitPort(lines: LineIo, session: GameStore, voyage: VoyageView): Promise<boolean> {
	const {id, offers, legs} = voyage;
	lines.print(...[describeArrival(voyage) ?? []].flat(), ...printPort(voyage));
	for (;;) {
		const line = tidy(await readCommand(lines, 'Your reward: ')).toLowerCase();
		const reward = offers.find((name, index) =>
			[name, rewards[name].label.toLowerCase(), `${index + 1}`].includes(line),
		);
		if (line === 'quit') {
			lines.print(`Voyage ${id} is saved. Carry on with: resume ${id}`);
			return false;
		}

		if (reward) {
			printRefusal(lines, await session.send({type: 'chooseReward', id, port: legs.length, reward}));
			return true;
		}

		if (['status', 'board', 'help'].includes(line)) {
			lines.print(...printPort(voyage));
		} else if (line !== 'discard') {
			printRefusal(lines, refuse(howToChoose));
		} else if (await confirm(lines, discardQuestion)) {
			printRefusal(lines, await session.send({type: 'discardVoyage', id}));
			return true;
		}
	}
}

/** Tells whether the sea was played to its end. */
async function crossSea(lines: LineIo, session: GameStore, voyage: VoyageView): Promise<boolean | Refusal> {
	const refusal = await session.send({type: 'sail', id: voyage.id});
	const view = session.game.get();
	if (refusal || !view) {
		return refusal ?? false;
	}

	lines.print(...printChart(voyage));
	const game = new PlainGame(lines, session, view);
	await playPlain(game);
	return game.view.ending !== undefined;
}

async function printEnding(
	lines: LineIo,
	session: GameStore,
	voyage: VoyageView,
): Promise<Refusal | undefined> {
	const luck = await session.work({type: 'voyageLuck', id: voyage.id});
	if (isRefusal(luck)) {
		return luck;
	}

	const log = seas.slice(0, seasPlayed(voyage)).map(({name}, index) => {
		const figures = describeLeg(voyage, index, luck[index]).replaceAll(' · ', ', ');
		return `${name}: ${figures} (review ${seaId(voyage.id, index)})`;
	});
	lines.print(
		voyage.ending === 'home' ? 'HOME' : 'VOYAGE OVER',
		...log,
		tellStory(voyage, luck),
		shareLine(voyage, luck),
	);
	return undefined;
}

/** A voyage in lines of text, until it ends or the player leaves. */
export async function sailPlain(
	lines: LineIo,
	session: GameStore,
	first: VoyageView,
): Promise<Refusal | undefined> {
	lines.print(`Voyage ${first.id}, as ${rankAt(first.rank).name}. ${premise}`);
	for (let voyage = first; ; ) {
		if (voyage.ending) {
			return printEnding(lines, session, voyage);
		}

		const stays = await (isInPort(voyage) ? visitPort : crossSea)(lines, session, voyage);
		if (stays !== true) {
			return stays || undefined;
		}

		const voyages = await session.send({type: 'voyages'});
		if (isRefusal(voyages)) {
			return voyages;
		}

		const next = voyages.latest.find(({id}) => id === first.id);
		if (!next) {
			return refuse(`Voyage ${first.id} could not be read`);
		}

		voyage = next;
	}
}
