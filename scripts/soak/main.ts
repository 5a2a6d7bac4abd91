import {randomUUID} from 'node:crypto';
import shareKeptCode from '../harness/kept-code.ts';
import {chosenParts} from '../harness/parts.ts';
import {soakChurn} from './churn.ts';
import {soakCommands} from './commands.ts';
import {soakCrowd} from './crowd.ts';
import {soakFuzz} from './fuzz.ts';
import {soakKills} from './kills.ts';
import {soakMonkey} from './monkey.ts';
import {soakOversized} from './oversized.ts';
import {soakTenfold} from './tenfold.ts';
import {soakTournament} from './tournament.ts';

/** A count that the environment may set. */
function countOf(variable: string, usual: number): number {
	const text = process.env[variable] ?? String(usual);
	if (!/^[1-9]\d{0,6}$/.test(text)) {
		console.error(`${variable} takes a whole number from 1 to 9999999.`);
		process.exit(2);
	}

	return Number(text);
}

const [kills, connections] = [countOf('KILLS', 200), countOf('CONNECTIONS', 20_000)];
const seed = process.env.SEED ?? randomUUID().slice(0, 8);
const parts = chosenParts<() => string | Promise<string>>({
	kills: (): Promise<string> => soakKills(kills, seed, process.env.SCENARIOS?.split(',')),
	tournament: (): Promise<string> => soakTournament(9, 15, seed),
	crowd: (): Promise<string> => soakCrowd(20, 5, seed),
	churn: (): Promise<string> => soakChurn(connections, seed),
	fuzz: (): string => soakFuzz(100_000, seed),
	commands: (): Promise<string> => soakCommands(2000, seed),
	monkey: (): Promise<string> => soakMonkey(500, 6, seed),
	oversized: (): Promise<string> => soakOversized(1024),
	tenfold: (): Promise<string> => soakTenfold(100_000, {everyGame: 120, usual: 10}),
});

await shareKeptCode();
console.log(`SEED=${seed}`);
let failures = 0;
for (const [name, soak] of parts) {
	try {
		console.log(`${name}: ${await soak()}`);
	} catch (error) {
		failures++;
		console.log(`${name}: FAILED`, error);
	}
}

process.exit(failures === 0 ? 0 : 1);
