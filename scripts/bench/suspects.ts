// Measures how often `export events` calls a player suspect: node scripts/run.js bench/suspects.ts MODE GAMES
// Each player's games are played and reviewed once, and events are drawn from them at random.

import {deploy} from '../../source/engine/fleet/fleet.ts';
import {shotsBy} from '../../source/engine/game/game.ts';
import {type Player, playTask, soloLineup} from '../../source/engine/game/play.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isModeName, modes} from '../../source/engine/rules/modes.ts';
import {finish} from '../../source/engine/task.ts';
import {
	type GameSkill,
	isSuspect,
	meanSkill,
	skillIn,
} from '../../source/features/competitions/scoring/skill.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {levelPlayer} from '../../source/solver/players/self-play.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';

const [mode = 'classic-10', games = '200'] = process.argv.slice(2);
if (!isModeName(mode)) {
	throw new Error(`${mode} is not a mode`);
}

const rules = modes[mode];
const random = seededRandom('suspects');
const analyzer = new PositionAnalyzer();
const admiral = levelPlayer(analyzer, 'admiral', random);
const captain = levelPlayer(analyzer, 'captain', random);
const cadet = levelPlayer(analyzer, 'cadet', random);
const draws = 20_000;

const players: Record<string, Player> = {
	captain,
	'admiral, with one shot in five left to cadet': {
		aim: (evidence, turn) => (random(5) === 0 ? cadet : admiral).aim(evidence, turn),
	},
	assist: admiral,
};

function play(player: Player): GameSkill {
	const fleet = deploy(rules, random);
	const {game} = finish(playTask(soloLineup(rules, player, fleet)));
	return skillIn(finish(startJob(analyzer, 'review', {rules, fleet, shots: shotsBy(game, 0)})));
}

for (const [name, player] of Object.entries(players)) {
	const played = Array.from({length: Number(games)}, () => play(player));
	const drawEvent = (length: number): GameSkill[] =>
		Array.from({length}, () => played[random(played.length)] as GameSkill);
	const shares = [1, 3, 5, 10].map((length) => {
		const flagged = Array.from({length: draws}, () => drawEvent(length)).filter(isSuspect).length;
		return `${((100 * flagged) / draws).toFixed(2)}% of events of ${length}`;
	});
	console.log(`${mode}, ${name}, skill ${meanSkill(played)}: flagged in ${shares.join(', ')}`);
}
