import assert from 'node:assert/strict';
import net from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Random} from '../../../source/engine/random/random.ts';
import type {Hello} from '../../../source/protocol/web/messages.ts';
import {PlainBrowser, printedBy} from '../../harness/plain-browser.ts';
import {loopback} from '../../harness/ssh.ts';
import type {WebClient} from '../../harness/web.ts';
import {assertKept} from '../kills/plain-games.ts';
import {armedScript} from '../kills/weapons.ts';
import {importClass, ordered} from '../orders.ts';
import {assertNamedNowhere, StoredGames} from '../stored.ts';
import {drop, endLeftSessions, type Stage, type Target} from './stages.ts';

/** What a browser's owner was shown of one game, which may have gone to an `heir` since. */
type Sitting = {readonly browser: PlainBrowser; readonly tab: WebClient; readonly heir?: PlainBrowser};

/** Each new player stays in the server's memory, so more would pass for a leak. */
const newPlayersPerRound = 4;
/** Past the limit on unfinished games, a regular's new ones would only be refused. */
const gamesPerRound = 15;

/**
 * Guests and pupils who have something to lose. In each round a class moves up and one of it is erased, while the
 * connections of all of them are cut in the midst of a game with weapons, a voyage, taking a name or signing in.
 */
export class Regulars {
	kept = 0;
	readonly #home: string;
	readonly #target: Target;
	readonly #random: Random;
	#round = 0;
	#stayerPass = '';
	#sittings: Sitting[] = [];

	constructor(home: string, target: Target, random: Random) {
		this.#home = home;
		this.#target = target;
		this.#random = random;
	}

	get #leaver(): string {
		return `leaver${this.#round}x`;
	}

	async beginRound(): Promise<Stage[]> {
		this.#round++;
		const list = ['Name,Id', 'stayer,0', `${this.#leaver},${this.#round}`];
		const passes = await importClass(this.#home, `year${this.#round}`, list);
		assert.equal(passes.length, this.#round === 1 ? 2 : 1, 'pupils who are new');
		this.#stayerPass ||= passes[0] ?? '';
		const [guest, stayer, leaver] = [new PlainBrowser(), new PlainBrowser(), new PlainBrowser()];
		await stayer.signIn(this.#target.webPort, this.#stayerPass);
		await leaver.signIn(this.#target.webPort, passes.at(-1) ?? '');
		await leaver.run(this.#target.webPort, 'play', 'a1\nquit\n');
		const sail = (browser: PlainBrowser): Promise<net.Socket> =>
			this.#cutShort(browser, 'voyage', 'sonar c3\nstrike d4\n').then(({socket}) => socket);
		return [
			this.#atMost(
				gamesPerRound,
				() => this.#playArmed(guest),
				() => sail(guest),
			),
			this.#atMost(
				2,
				() => this.#playArmed(stayer),
				() => sail(stayer),
			),
			this.#atMost(
				newPlayersPerRound,
				() => this.#takeName(),
				() => sail(leaver),
			),
			this.#atMost(
				newPlayersPerRound,
				() => this.#bringAlong(stayer),
				() => sail(leaver),
			),
			(): Promise<net.Socket> => sail(leaver),
		];
	}

	/** While the round's connections come and go, the leaver's among them. */
	async eraseLeaver(): Promise<void> {
		await ordered(this.#home, `erase ${this.#leaver} --yes`);
	}

	async assertKept(): Promise<void> {
		const {webPort} = this.#target;
		const records = new StoredGames(this.#home).all();
		for (const {browser, tab, heir} of this.#sittings.splice(0)) {
			const own = [...(await browser.games(webPort)), ...((await heir?.games(webPort)) ?? [])];
			this.kept += assertKept(
				tab.printed,
				records.filter(({id}) => own.includes(id)),
			);
		}

		await assertNamedNowhere(this.#home, this.#leaver);
		const [pupil, ...others] = JSON.parse(await ordered(this.#home, `class show year${this.#round} --json`));
		assert.deepEqual([pupil?.name, others], ['stayer', []], 'The class');
	}

	#atMost(times: number, first: () => Promise<net.Socket>, later: () => Promise<net.Socket>): Stage {
		let left = times;
		return (): Promise<net.Socket> => (left-- > 0 ? first() : later());
	}

	async #open(browser: PlainBrowser, hello: Partial<Hello>): Promise<{tab: WebClient; socket: net.Socket}> {
		// One session ends for each that begins, or those that wait for their page would fill the server.
		await endLeftSessions(this.#target, 1);
		const socket = net.connect({host: loopback, port: this.#target.webPort});
		const tab = await browser.open(this.#target.webPort, hello, {createConnection: () => socket});
		return {tab, socket};
	}

	async #cutShort(
		browser: PlainBrowser,
		command: string,
		input: string,
	): Promise<{tab: WebClient; socket: net.Socket}> {
		const opened = await this.#open(browser, {command});
		opened.tab.type(input);
		await sleep(this.#random(100));
		this.#target.leftTokens.push(opened.tab.token);
		return opened;
	}

	async #playArmed(browser: PlainBrowser): Promise<net.Socket> {
		const {tab, socket} = await this.#cutShort(browser, 'play --mode arsenal', armedScript(this.#random));
		this.#sittings.push({browser, tab});
		return socket;
	}

	async #guestWithGame(): Promise<Sitting> {
		const browser = new PlainBrowser();
		const {tab} = await this.#open(browser, {command: 'play --mode arsenal'});
		tab.type('strike e5\nquit\n');
		await tab.closed;
		return {browser, tab};
	}

	/** The page loses its network straight after a name was typed, and comes back for its session. */
	async #takeName(): Promise<net.Socket> {
		const guest = await this.#guestWithGame();
		const {tab, socket} = await this.#open(guest.browser, {
			command: `name named${this.#random(1_000_000_000)}`,
		});
		await sleep(this.#random(20));
		drop(socket, this.#random);
		await sleep(this.#random(200));
		const back = await this.#open(guest.browser, {token: tab.token});
		await sleep(100);
		this.#target.leftTokens.push(back.tab.token);
		this.#sittings.push(guest);
		return back.socket;
	}

	/** The answer is on its way when the connection is cut, and the game then belongs to one of the two. */
	async #bringAlong(pupil: PlainBrowser): Promise<net.Socket> {
		const guest = await this.#guestWithGame();
		const {tab, socket} = await this.#open(guest.browser, {});
		await printedBy(tab, /PIN or pass/);
		tab.type(`${this.#stayerPass}\n`);
		await printedBy(tab, /Bring along/);
		tab.type('y\n');
		await sleep(this.#random(20));
		this.#target.leftTokens.push(tab.token);
		guest.browser.signInToken = undefined;
		this.#sittings.push({...guest, heir: pupil});
		return socket;
	}
}
