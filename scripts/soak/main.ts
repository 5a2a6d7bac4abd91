import {randomUUID} from 'node:crypto';
import {chosenParts} from '../harness/parts.ts';
import {soakChurn} from './churn.ts';
import {soakCommands} from './commands.ts';
import {soakCrowd} from './crowd.ts';
import {soakFuzz} from './fuzz.ts';
import {soakKills} from './kills.ts';
import {soakMonkey} from './monkey.ts';
import {soakOversized} from './oversized.ts';

const seed = process.env.SEED ?? randomUUID().slice(0, 8);
const parts = chosenParts<() => string | Promise<string>>({
	kills: (): Promise<string> => soakKills(200, seed),
	crowd: (): Promise<string> => soakCrowd(20, 5, seed),
	churn: (): Promise<string> => soakChurn(5000, seed),
	fuzz: (): string => soakFuzz(100_000, seed),
	commands: (): Promise<string> => soakCommands(2000, seed),
	monkey: (): Promise<string> => soakMonkey(500, 6, seed),
	oversized: (): Promise<string> => soakOversized(1024),
});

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
