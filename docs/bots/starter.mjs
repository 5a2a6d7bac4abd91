// A starter bot: fires at random, and next to each hit. See ../reference/bots.md.
import readline from 'node:readline';

const {rows, columns, fleet} = JSON.parse(process.env.BATTLESHIP_RULES);
const shipCells = fleet.reduce((sum, ship) => sum + ship.length, 0);
const lines = readline.createInterface({input: process.stdin})[Symbol.asyncIterator]();
const readLine = async () => (await lines.next()).value ?? process.exit();
const areNeighbours = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

async function play() {
	let unfired = Array.from({length: rows * columns}, (_, n) => ({row: Math.floor(n / columns), column: n % columns}));
	const hits = [];
	while (hits.length < shipCells) {
		const leads = unfired.filter((cell) => hits.some((hit) => areNeighbours(cell, hit)));
		const choices = leads.length > 0 ? leads : unfired;
		const target = choices[Math.floor(Math.random() * choices.length)];
		unfired = unfired.filter((cell) => cell !== target);
		console.log(`Fire at ${String.fromCharCode(65 + target.row)}${target.column + 1}`);
		const answer = await readLine(); // miss, hit, or sunk and the ship
		if (answer !== 'miss') {
			hits.push(target);
		}
	}

	console.log('GAME OVER');
}

do {
	await play();
} while ((await readLine()) === 'new');
