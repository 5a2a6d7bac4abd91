import {mapInBatches} from '../../../admin/exports/in-batches.ts';
import type {ExportSource} from '../../../admin/exports/source.ts';
import {cannotBeRead, incomplete} from '../../../admin/exports/source.ts';
import type {Row} from '../../../admin/report.ts';
import type {WarnedTable} from '../../../cli/orders/orders-part.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import {ranksOf} from '../../../scoring/scores.ts';
import type {EventStanding, TimedEvent} from '../scoring/marks.ts';
import {eventFor, isOpen, type MarkedPlayer, markOf, standingsOf} from '../scoring/marks.ts';
import {isSuspect, meanSkill} from '../scoring/skill.ts';

type EventChoices = {readonly event?: string; readonly everyone?: boolean};

/** Each player's attempts, read from their own games. The event's table only says who takes part. */
async function entrantsOf(
	{host: {scoreAdjuster, resources}, storage, names, onProgress}: ExportSource,
	event: TimedEvent,
): Promise<MarkedPlayer[] | Refusal> {
	async function check(entrant: MarkedPlayer): Promise<MarkedPlayer | Refusal> {
		const {player} = entrant;
		let attempts = await storage.events.checkedAttempts(player, event.id);
		if (!attempts || JSON.stringify(attempts) !== JSON.stringify(entrant.attempts)) {
			// An adjusted score may still be on its way, or a kill may have cut its work short.
			scoreAdjuster.catchUp(player);
			await scoreAdjuster.caughtUp(player);
			attempts = await storage.events.checkedAttempts(player, event.id);
		}

		return attempts
			? {...entrant, attempts}
			: refuse(
					`The mark of ${names.get(player) ?? player} in ${event.name} could not be worked out and saved; is the disk full?`,
				);
	}

	const marked = await storage.events.marked(event, resources.clock.now());
	const checked = await mapInBatches('Marking', marked, onProgress, check);
	return checked.find(isRefusal) ?? (checked as MarkedPlayer[]);
}

/** The host has the events in memory, but only reading them again tells of a file that it could not read. */
async function damageProblem({storage}: ExportSource): Promise<Refusal | undefined> {
	await storage.competitions.club();
	const damaged = await storage.competitions.damagedFiles();
	return damaged.length > 0 ? incomplete(cannotBeRead(damaged)) : undefined;
}

type Standing = EventStanding & {readonly isAbsent: boolean};

/** Of those who took part, and of the `listed` players who should have. */
async function standingsIn(
	source: ExportSource,
	event: TimedEvent,
	listed: readonly string[],
): Promise<Standing[] | Refusal> {
	const {offers, resources} = source.host;
	const entrants = await entrantsOf(source, event);
	if (isRefusal(entrants)) {
		return entrants;
	}

	const members = offers.competitions.pins.of(event)?.members ?? [];
	const accountedFor = new Set([...entrants, ...members].map(({player}) => player));
	// Nobody has missed what was over before they came into the class.
	const cameInTime = (player: string): boolean =>
		offers.classes.joinedAt(event, player) <= eventFor(event, player).until;
	const absent = listed
		.filter(
			(player) => !accountedFor.has(player) && offers.classes.isFor(event, player) && cameInTime(player),
		)
		.map((player) => ({player, attempts: []}));
	const played = new Set(
		entrants
			.filter(({attempts, unfinished}) => attempts.length > 0 || unfinished?.length)
			.map(({player}) => player),
	);
	return standingsOf(event, [...entrants, ...absent], resources.clock.now()).map((standing) => ({
		...standing,
		isAbsent: standing.mean !== undefined && !played.has(standing.player),
	}));
}

async function standingRows(
	{host, names, onProgress}: ExportSource,
	event: TimedEvent,
	standings: readonly EventStanding[],
): Promise<Row[]> {
	const ranks = ranksOf(standings, markOf);
	return mapInBatches('Reviewing', [...standings.entries()], onProgress, async ([index, standing]) => {
		const {player, finished, forfeited} = standing;
		const games = finished > 0 ? await host.offers.skills.of(event, player) : [];
		return {
			event: event.name,
			rank: standing.mean === undefined ? null : (ranks[index] ?? null),
			name: names.get(player) ?? player,
			meanAdjustedShots: markOf(standing),
			finished,
			forfeited,
			games: event.games,
			open: isOpen(eventFor(event, player), host.resources.clock.now()),
			skill: meanSkill(games),
			suspect: isSuspect(games),
		};
	});
}

export async function eventRows(source: ExportSource, choices: EventChoices): Promise<Row[] | Refusal> {
	const {host, storage} = source;
	const {events} = host.offers.competitions;
	const chosen =
		(await damageProblem(source)) ?? (choices.event === undefined ? undefined : events.find(choices.event));
	if (isRefusal(chosen)) {
		return chosen;
	}

	const listed = choices.everyone ? await storage.passes.listedPlayers() : [];
	const tables: Row[][] = [];
	for (const event of chosen ? [chosen] : events.all.toReversed()) {
		const standings = await standingsIn(source, event, listed);
		if (isRefusal(standings)) {
			return standings;
		}

		tables.push(await standingRows(source, event, standings));
	}

	return tables.flat();
}

type MarkColumn = {readonly heading: string; readonly marks: ReadonlyMap<string, number | null>};

/** An event may be called `mean`, and must not take that column's place. */
function headingOf({name}: TimedEvent): string {
	return ['name', 'schoolId', 'mean'].includes(name) ? `${name} (event)` : name;
}

function markRow(columns: readonly MarkColumn[], player: string): Row {
	const own = columns.map(({heading, marks}) => [heading, marks.get(player) ?? null] as const);
	const marks = own.flatMap(([, mark]) => mark ?? []);
	const mean = marks.length === 0 ? undefined : marks.reduce((sum, mark) => sum + mark) / marks.length;
	return {...Object.fromEntries(own), mean: markOf({mean})};
}

/** An absentee's mark looks like any other, and like a good one to whoever takes higher for better. */
function warnOfAbsence({name, rules}: TimedEvent, standings: readonly Standing[]): string[] {
	const absent = standings.filter(({isAbsent}) => isAbsent).length;
	const worst = rules.rows * rules.columns;
	return absent === 0
		? []
		: [
				`${count(absent, 'pupil')} never played ${name}, and so ${absent === 1 ? 'has' : 'have'} the worst mark, ${worst}. Lower is better. "admin event excuse" takes a pupil's mark away.`,
			];
}

/** A class's mark book. It also has whoever is in no class, and joined one of its events by a PIN. */
export async function markTable(
	source: ExportSource,
	choices: {class?: string},
): Promise<WarnedTable | Refusal> {
	const {host, storage, names} = source;
	const {classes, competitions} = host.offers;
	const chosen = (await damageProblem(source)) ?? (await classes.choose(choices.class));
	if (isRefusal(chosen)) {
		return chosen;
	}

	const listed = (await storage.passes.listedPlayers()).filter((player) => classes.isFor(chosen, player));
	const events = competitions.events.all.filter(
		(event) => event.classId === chosen.classId || listed.some((player) => classes.isFor(event, player)),
	);
	const columns: MarkColumn[] = [];
	const warnings: string[] = [];
	for (const event of events.toReversed()) {
		const standings = await standingsIn(source, event, listed);
		if (isRefusal(standings)) {
			return standings;
		}

		warnings.push(...warnOfAbsence(event, standings));
		columns.push({
			heading: headingOf(event),
			marks: new Map(standings.map((row) => [row.player, markOf(row)])),
		});
	}

	const visitors = columns
		.flatMap(({marks}) => [...marks.keys()])
		.filter((player) => !classes.pupils.has(player));
	const rows = [...new Set([...listed, ...visitors])].map((player) => {
		const {schoolId, address} = classes.pupils.get(player) ?? {};
		return {
			name: names.get(player) ?? player,
			schoolId: schoolId ?? address ?? null,
			...markRow(columns, player),
		};
	});
	return {
		columns: ['name', 'schoolId', ...columns.map(({heading}) => heading), 'mean'],
		rows: rows.sort((a, b) => a.name.localeCompare(b.name)),
		warnings,
	};
}
