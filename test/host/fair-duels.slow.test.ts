// A rated duel is lost only by play, resignation or the player's own absence, and the player is told.
import {expect, test} from 'vitest';
import {everyCell} from '../../scripts/harness/fleets.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isOwnTurn, mustPlace} from '../../source/protocol/games/views.ts';
import {Seats} from '../../source/server/admission/seats.ts';
import {fillableDisk, pair, placeDraft} from '../helpers/matches.ts';
import {act, fireAt, world} from '../helpers/world.ts';

const names = ['ada', 'bob'];
const settle = () => new Promise(setImmediate);

/** What each player has done, counted in whole seconds from what the test did, and never from the host's clocks. */
class Conduct {
	isHere = [true, true];
	/** Seconds away without a break, while the server was not waiting after a restart. */
	away = [0, 0];
	/** Who first stayed away for two minutes. */
	overstayed = [];
	/** Seconds of their own turns since their last shot, counted afresh when the server failed them. */
	idle = [0, 0];
	resigned = [false, false];
	/** Seconds since a restart that both have not yet come back from. */
	sinceRestart = undefined;
	hasWaitedOut = false;
	/** Who has tried a move, or been through a restart. */
	hasActed = [false, false];

	tick(turn) {
		if (this.sinceRestart !== undefined) {
			this.hasWaitedOut ||= ++this.sinceRestart >= 15 * 60;
			return;
		}

		for (const side of [0, 1]) {
			this.away[side] = this.isHere[side] ? 0 : this.away[side] + 1;
			this.idle[side] += Number(turn === side);
			if (this.away[side] === 120) {
				this.overstayed.push(side);
			}
		}
	}

	arrive(side) {
		this.isHere[side] = true;
		this.away[side] = 0;
		this.sinceRestart = this.isHere.every(Boolean) ? undefined : this.sinceRestart;
	}

	restart() {
		Object.assign(this, {isHere: [false, false], away: [0, 0], overstayed: [], sinceRestart: 0});
		this.hasActed = [true, true];
	}

	explains({reason, winner}) {
		const loser = 1 - winner;
		const isUnplayed = this.hasActed.includes(false);
		const wouldBeLost =
			this.overstayed.length > 0 || this.resigned.includes(true) || Math.max(...this.idle) >= 3 * 60;
		return {
			resigned: this.resigned[loser],
			timeouts: !isUnplayed && this.idle[loser] >= 3 * 60,
			abandoned: !isUnplayed && this.overstayed[0] === loser,
			void: this.hasWaitedOut || new Set(this.overstayed).size === 2 || (isUnplayed && wouldBeLost),
		}[reason];
	}
}

async function playOut(seed) {
	const random = seededRandom(`fair ${seed}`);
	const disk = fillableDisk('saveGame', 'scoreGame');
	// The turn is read from what is saved, since there may be nobody there to be shown it.
	const saved = {moves: []};
	const recording = (transport) => async (call) => {
		const result = await disk(transport)(call);
		Object.assign(saved, call.method === 'saveGame' && !result.cause ? call.parameters[0] : {});
		return result;
	};

	const place = world({seed: `${seed}`, disk: recording});
	const sessions = [await place.keyed('ada'), await place.keyed('bob')];
	const conduct = new Conduct();
	const seats = new Seats(2, () => place.host().duellists);
	const giveBack = names.map((name) => seats.take(name));
	const story = [];
	await pair(sessions);
	await settle();

	const isOver = () => place.host().duellists.length === 0;
	const turns = () => saved.moves.filter(({type}) => type === 'fire' || type === 'timeout');
	const turn = () => (saved.moves.length < 2 ? undefined : (saved.kind.duel.first + turns().length) % 2);
	/** Seconds since the turn began, or the server last failed its player. */
	let fairSeconds = 0;
	let isShotRefused = false;

	function drop(side) {
		if (conduct.isHere[side]) {
			sessions[side].close();
			giveBack[side]();
			conduct.isHere[side] = false;
		}
	}

	async function comeBack(side) {
		if (!conduct.isHere[side]) {
			expect(isOver() || seats.isHeldFor(names[side]) || !seats.isFull).toBe(true);
			giveBack[side] = seats.take(names[side]);
			sessions[side] = await place.keyed(names[side]);
			await sessions[side].send({type: 'rejoin'});
			conduct.arrive(side);
		}
	}

	async function move(side) {
		const view = conduct.isHere[side] ? sessions[side].game.get() : undefined;
		conduct.hasActed[side] ||= Boolean(view && (isOwnTurn(view) || mustPlace(view)));
		if (view && isOwnTurn(view)) {
			const refusal = await fireAt(
				sessions[side],
				everyCell('classic-10')[view.waters[1 - side].counters.fired],
			);
			conduct.idle[side] = refusal ? conduct.idle[side] : 0;
			fairSeconds = 0;
			isShotRefused = refusal?.code === 'not-saved';
		} else if (view && mustPlace(view)) {
			await placeDraft(sessions[side]);
		}
	}

	async function wait(seconds) {
		for (let second = 0; second < seconds && !isOver(); second++) {
			const before = turns().length;
			isShotRefused &&= disk.isFull;
			const isRunning = turn() !== undefined && !isShotRefused && conduct.sinceRestart === undefined;
			fairSeconds = isRunning ? fairSeconds + 1 : 0;
			conduct.tick(turn());
			await place.clock.advance(1);
			if (turns().length > before) {
				expect(fairSeconds, `a turn ran out early: ${story}`).toBeGreaterThanOrEqual(60);
				fairSeconds = 0;
			}
		}
	}

	const pause = () => wait([1, 20, 55, 70, 110, 125, 400][random(7)]);
	const steps = {
		drop,
		comeBack,
		move,
		pause,
		async leaveInTurn(side) {
			drop(side);
			await wait(1 + random(119));
			drop(1 - side);
			await wait(1 + random(119));
			await comeBack(random(2));
		},
		async refuseShot() {
			disk.isFull = true;
			await move(turn() ?? 0);
			await pause();
			disk.isFull = false;
		},
		async restart() {
			await place.restart();
			drop(0);
			drop(1);
			conduct.restart();
			fairSeconds = 0;
		},
		fillServer: () => [0, 1].map(() => seats.isFull || seats.take(undefined)),
		toggleDisk: () => Object.assign(disk, {isFull: !disk.isFull}),
		async resign(side) {
			conduct.hasActed[side] ||= conduct.isHere[side];
			conduct.resigned[side] ||= conduct.isHere[side] && !(await act(sessions[side], 'giveUp'));
		},
	};
	const weights = {
		drop: 8,
		comeBack: 16,
		move: 18,
		pause: 14,
		leaveInTurn: 3,
		refuseShot: 6,
		restart: 2,
		fillServer: 2,
		toggleDisk: 5,
		resign: 1,
	};
	const choices = Object.entries(weights).flatMap(([step, weight]) => new Array(weight).fill(step));
	for (let step = 0; step < 60 && !isOver(); step++) {
		const [choice, side] = [choices[random(choices.length)], random(2)];
		story.push(`${place.clock.now() % 1e7} ${choice} ${side}`);
		await steps[choice](side);
		await settle();
	}

	disk.isFull = false;
	await wait(3600);
	expect(isOver(), `it never ended: ${story}`).toBe(true);

	// Nobody here has marked the news as read, so it is there for both; whoever was present saw it too.
	const endings = [];
	for (const side of [0, 1]) {
		const shown = conduct.isHere[side] ? sessions[side].game.get() : null;
		const [inbox] = await (await place.keyed(names[side])).send({type: 'inbox'});
		expect((shown ?? inbox).ending).toEqual(inbox.ending);
		expect(inbox.outcome.points).toBe(inbox.ending.reason === 'void' ? undefined : 16);
		endings.push(inbox.ending);
	}

	expect(endings[1]).toEqual(endings[0]);
	expect(conduct.explains(endings[0]), `${JSON.stringify(endings[0])} after ${story}`).toBe(true);
	return endings[0].reason;
}

test('drops, returns, timeouts, restarts, a full server and a failing disk cost only the player at fault', async () => {
	const reasons = new Set();
	for (let seed = 0; seed < 40; seed++) {
		reasons.add(await playOut(seed));
	}

	expect([...reasons].sort()).toEqual(['abandoned', 'resigned', 'timeouts', 'void']);
});
