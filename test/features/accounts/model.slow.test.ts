import fc from 'fast-check';
import {expect, test} from 'vitest';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {withLabels} from '../../../source/features/accounts/store/labels.ts';
import {noAccounts} from '../../../source/storage/accounts/account-list.ts';
import {Directory} from '../../../source/storage/accounts/directory.ts';
import {administered, newKey} from '../../helpers/admin.ts';
import {shrinkableDisk} from '../../helpers/disk.ts';
import {ownRules} from '../../helpers/games.ts';
import {openPuzzle} from '../../helpers/puzzles.ts';
import {adjusted, finish, start} from '../../helpers/world.ts';

const labels = ['ada', 'Ada', 'bob', 'cy', undefined, 'absent'];

test('after any edits of the keys file, putting an old one back puts everybody back', () => {
	const keys = ['a', 'b', 'c', 'd'];
	const file = fc
		.array(fc.constantFrom(...labels), {minLength: 4, maxLength: 4})
		.map((names) =>
			keys.map((id, index) => ({id, player: names[index]})).filter(({player}) => player !== 'absent'),
		)
		.filter((lines) => lines.length > 0);
	const edit = (directory, lines) => new Directory(withLabels(directory, lines, () => true));
	const together = (directory) =>
		keys.map((key) => keys.filter((other) => directory.playerOf(other) === directory.playerOf(key)).join(''));
	const property = fc.property(
		fc.array(file, {maxLength: 4}),
		file,
		fc.array(file, {maxLength: 4}),
		(earlier, old, later) => {
			const before = [...earlier, old].reduce(edit, new Directory(noAccounts));
			const after = [...later, old].reduce(edit, before);
			expect(together(after)).toEqual(together(before));
			for (const {id, player} of old) {
				expect(after.labelOf(after.playerOf(id))?.toLowerCase()).toBe(player?.toLowerCase());
			}

			expect(edit(after, old).list).toEqual(after.list);
		},
	);
	fc.assert(property, {seed: 13, numRuns: 3000});
});

const rules = ownRules(4, 4, '2');
const tables = ['games', 'players', 'ladder', 'events'];

/**
 * The model is a list of games, each with the key that played it. A key keeps its games unless it is unlinked without them.
 * Passes and solved puzzles are its belongings. Those that it had when it was linked always come back with it.
 */
test.each([1, 2, 3, 4])(
	'random edits, orders, games and a filling disk lose no game, pass or puzzle, and spoil no export (seed %i)',
	async (seed) => {
		const random = seededRandom(`model ${seed}`);
		const pick = (choices) => choices[random(choices.length)];
		const [place, disk, keys] = [
			administered({seed: `world ${seed}`}),
			shrinkableDisk(),
			[newKey(), newKey(), newKey(), newKey()],
		];
		const games = [];
		const belongings = [];
		const banned = new Set();
		let file = {};
		await place.must('event create', {name: 'cup', games: 50, until: '2099-01-01', rules});
		const snapshot = async () => {
			const all = [];
			for (const table of tables) {
				all.push(await place.rows(table));
			}

			return all;
		};
		const playerOf = async ({id}) => (await place.host().storage.directory.holdersOfKeys([id]))[0].player;

		const accountOf = async ({id}) => (await place.host().storage.directory.holdersOfKeys([id]))[0].account;
		const isBanned = async ({id}) => (await place.host().storage.directory.holdersOfKeys([id]))[0].isBanned;
		const solvedBy = async (player) => (await place.host().storage.puzzles.ofPlayer(player)).results.length;
		const ownedBy = (key) => belongings.filter((thing) => thing.key === key);
		const livePasses = () => belongings.filter(({pass, isEnded}) => pass && !isEnded);
		const ownerOf = async ({key, account}) =>
			key ? playerOf(key) : (await place.host().storage.directory.holdersOfAccounts([account]))[0].player;

		/** A key has left its account. Its belongings have all followed it, or all stayed. */
		async function noteLeaving(key, account, wasOwnKey) {
			const [things, player] = [ownedBy(key), await playerOf(key)];
			const opened = await Promise.all(things.map(({pass}) => pass && place.playerOfPass(pass)));
			if (opened.includes(player) || (await solvedBy(player)) > 0) {
				return;
			}

			for (const thing of things.filter(({isEnded}) => !isEnded)) {
				expect(thing.predatesLink && !wasOwnKey).toBeFalsy();
				Object.assign(thing, {
					key: undefined,
					account,
					isEnded: thing.pass !== undefined,
					predatesLink: false,
				});
			}
		}

		async function order(type, given) {
			const before = await snapshot();
			disk.room = pick([0, 1, 2, 4, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]);
			const {refused} = await place.order(type, given);
			const table = pick(tables);
			const meanwhile = await place.order('export', {table});
			disk.free();
			await (random(3) === 0 && place.restart());
			const after = await snapshot();
			expect(refused === undefined ? before : after, `${type}: ${refused}`).toEqual(before);
			expect(meanwhile.table?.rows ?? after[tables.indexOf(table)]).toEqual(after[tables.indexOf(table)]);
			return refused === undefined;
		}

		const steps = {
			async play(key) {
				const session = await place.withKey(key.id, pick(['ada', 'dee']));
				if (typeof session === 'string') {
					return expect([session, banned.size > 0]).toEqual(['You are banned from this server.', true]);
				}

				await start(session, {type: 'openEvent', name: 'cup'});
				const {waters} = await finish(session);
				await adjusted(session);
				await session.send({type: 'awaitAdjustedScores'});
				session.close();
				games.push({
					key,
					date: new Date(place.clock.now()).toISOString(),
					shots: waters[1].counters.fired,
					struck: false,
				});
				return place.clock.advance(1);
			},
			async edit() {
				file = Object.fromEntries(
					keys.map(({id}) => [id, pick(labels)]).filter(([, name]) => name !== 'absent'),
				);
				await place.list(file);
			},
			async puzzle(key) {
				if (!(await isBanned(key))) {
					const session = await place.withKey(key.id, 'ada');
					await (await openPuzzle(session)).solveByHints();
					session.close();
					belongings.push({key});
					await place.clock.advance(1);
				}
			},
			async pass(key) {
				if (!(await isBanned(key))) {
					(await place.withKey(key.id, 'dee')).close();
					for (const old of livePasses()) {
						old.isEnded = (await ownerOf(old)) === (await playerOf(key));
					}

					belongings.push({key, pass: await place.getPass(key.id)});
				}
			},
			async addMyKey(old) {
				if (livePasses().length === 0) {
					return;
				}

				const [key, {pass}] = [pick([old, newKey()]), pick(livePasses())];
				const others = keys.filter((other) => other !== key);
				const [was, ...before] = await Promise.all([key, ...others].map(playerOf));
				const refusal = await place.addMyKey(key.id, pass);
				expect(await Promise.all(others.map(playerOf))).toEqual(before);
				expect(await playerOf(key)).toBe(refusal ? was : await place.playerOfPass(pass));
				if ((await playerOf(key)) !== was) {
					expect([...belongings, ...games].filter((thing) => thing.key === key && !thing.isEnded)).toEqual(
						[],
					);
				}
			},
			async link(key) {
				const was = await playerOf(key);
				await order('link', {name: await playerOf(pick(keys)), key: key.line});
				const [account, hasMoved] = [await accountOf(key), (await playerOf(key)) !== was];
				for (const thing of belongings) {
					thing.predatesLink ||= hasMoved && thing.key === key;
					thing.key ??= thing.account === account ? key : undefined;
				}
			},
			async unlink(key) {
				const name = await playerOf(key);
				const account = await accountOf(key);
				if (await order('unlink', {name, key: key.line, games: pick(['stay', 'go', undefined])})) {
					expect(await playerOf(key)).not.toBe(name);
					if ((await accountOf(key)) !== account) {
						await noteLeaving(key, account, account === name);
						for (const game of games.filter((other) => other.key === key)) {
							game.key = undefined;
						}
					}
				}
			},
			rename: async (key) =>
				order('rename', {name: await playerOf(key), newName: pick(['bob', 'eve', 'fay'])}),
			async ban(key) {
				const [type, name] = [pick(['ban', 'unban', 'unban']), await playerOf(key)];
				if ((await order(type, {name})) && type === 'ban') {
					banned.add(name);
				}
			},
			async strike() {
				const game = games.length > 0 && pick(games);
				const row = (await place.rows('games')).find(({date}) => date === game.date);
				if (row && (await order(game.struck ? 'unstrike' : 'strike', {game: row.id, player: row.name}))) {
					game.struck = !game.struck;
				}
			},
			restart: () => place.restart(),
		};

		async function expectBelongings(players) {
			for (const thing of belongings.filter(({pass}) => pass)) {
				expect(await place.playerOfPass(thing.pass)).toBe(thing.isEnded ? undefined : await ownerOf(thing));
			}

			const solvers = await Promise.all(belongings.filter(({pass}) => !pass).map(ownerOf));
			for (const player of new Set([...solvers, ...players.map(({id}) => id)])) {
				expect(await solvedBy(player)).toBe(solvers.filter((solver) => solver === player).length);
			}
		}

		async function expectModel() {
			const [rows, players, , marks] = await snapshot();
			await expectBelongings(players);
			expect(rows.map(({date, shots, struck}) => ({date, shots, struck}))).toEqual(
				games.map(({key: _, ...game}) => game),
			);
			expect(new Set(players.map(({name}) => name.toLowerCase())).size).toBe(players.length);
			for (const [index, {key}] of games.entries()) {
				const id = key && (await playerOf(key));
				expect(rows[index].name).toBe(
					players.find((player) => player.id === id)?.name ?? (key ? 'a player' : rows[index].name),
				);
				expect(rows[index].name.toLowerCase()).toBe((file[key?.id] ?? rows[index].name).toLowerCase());
			}

			for (const {name, games: total} of players) {
				const own = rows.filter((row) => row.name === name);
				expect([total, marks.find((mark) => mark.name === name)?.finished ?? 0]).toEqual([
					own.length,
					own.filter(({struck}) => !struck).length,
				]);
			}
		}

		for (let step = 0; step < 50; step++) {
			await steps[pick(['play', 'play', 'edit', 'link', 'unlink', ...Object.keys(steps)])](pick(keys));
			await expectModel();
		}

		// However they were joined, a label for each key parts them again.
		file = Object.fromEntries(keys.map(({id}, index) => [id, `pupil ${index}`]));
		await place.list(file);
		await expectModel();
		expect(games.length).toBeGreaterThan(2);
		expect(belongings.length).toBeGreaterThan(1);
	},
);
