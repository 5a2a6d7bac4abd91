import {hasPassForm} from '../../common/pass-form.ts';
import {isSameName} from '../../common/player-names.ts';
import type {Profile} from '../../engine/accounts/profile.ts';
import {passesForAnOfficial, passesForTheGame} from '../../engine/accounts/similar-names.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {type FormRow, type Rivalry, rivalryWith} from '../../scoring/game-index.ts';
import type {RatedPlayer} from '../../scoring/ratings.ts';
import {type Ranking, rank, type Score} from '../../scoring/scores.ts';
import {directoryOf, storedPlayers} from '../accounts/accounts-file.ts';
import {NameIndex} from '../accounts/name-index.ts';
import {currentName, withNames} from '../accounts/names.ts';
import {readFormTable} from '../derived/form-tables.ts';
import {readGameIndex} from '../derived/game-indexes.ts';
import {readLadder} from '../derived/ladder.ts';
import {listScoreTables, loadScores} from '../derived/score-tables.ts';
import {writeScoresFile} from '../derived/scores-file.ts';
import {dailyTable} from '../derived/table-formats.ts';
import {readMutes, setMuted} from '../players/mutes.ts';
import {changeProfile} from '../players/profiles.ts';
import {DuelStore} from './duel-store.ts';

/** What a server asks besides, where players meet and share tables and names. */
export class ServerStore extends DuelStore {
	protected readonly nameIndex = new NameIndex(this.documents);

	// Ratings

	ratedPlayers(): readonly RatedPlayer[] {
		this.games.recover();
		return readLadder(this.documents).ratedPlayers;
	}

	ladder(player: string): Ranking<RatedPlayer> {
		return withNames(
			this.documents,
			rank(this.ratedPlayers(), player, ({rating}) => rating),
		);
	}

	/** In the order of the players; unset for one who has played no rated game. */
	ratings(players: readonly string[]): (number | undefined)[] {
		const ratings = new Map(
			readLadder(this.documents).ratedPlayers.map(({player, rating}) => [player, rating]),
		);
		return players.map((player) => ratings.get(player));
	}

	/** A player's wins and losses against another. */
	rivalry(player: string, other: string): Rivalry {
		return rivalryWith(readGameIndex(this.documents, player), directoryOf(this.documents).accountsOf(other));
	}

	// Tables

	formTables(player: string, keys: readonly string[]): Ranking<FormRow & {name: string}>[] {
		return keys.map((key) => readFormTable(this.documents, key, player));
	}

	/** The days that have a daily table, oldest first. */
	days(): string[] {
		this.games.recover();
		// Asking for any table has them all rebuilt, if there is no index to say which there should be.
		loadScores(this.documents, dailyTable('none'));
		return listScoreTables(this.documents)
			.flatMap((table) => /^daily\/(.+)\.json$/.exec(table)?.[1] ?? [])
			.sort();
	}

	dailyScores(day: string): readonly Score[] {
		return loadScores(this.documents, dailyTable(day));
	}

	// Mutes

	mutes(player: string): {isAll: boolean; players: {id: string; name: string}[]} {
		const {isAll, players} = readMutes(this.documents, player);
		return {isAll, players: players.map((id) => ({id, name: currentName(this.documents, id) ?? id}))};
	}

	setMuted(player: string, isMuted: boolean, other?: string): void {
		this.documents.locked(() => setMuted(this.documents, player, isMuted, other));
	}

	// Names

	players(): string[] {
		return storedPlayers(this.documents);
	}

	/** By player. */
	names(): Map<string, string> {
		return new Map(this.nameIndex.all());
	}

	namesOf(players: readonly string[]): string[] {
		return players.map((player) => currentName(this.documents, player) ?? player);
	}

	/** The player who has a name, in any case of letters. */
	playerNamed(typed: string): {id: string; name: string; isBanned: boolean} | undefined {
		const named = this.namesakes(typed).map((id) => ({id, name: this.nameIndex.all().get(id) ?? ''}));
		const found = named.find(({name}) => name === typed) ?? named.find(({name}) => isSameName(name, typed));
		return found && {...found, isBanned: directoryOf(this.documents).isBanned(found.id)};
	}

	/** The players whose names could be taken for this one. */
	namesakes(name: string): string[] {
		return this.nameIndex.holdersOf(name);
	}

	override profile(player: string): Profile {
		const profile = super.profile(player);
		return {...profile, name: directoryOf(this.documents).fixedNameOf(player) ?? profile.name};
	}

	/** A newcomer takes the first of these names that is free. */
	enrol(player: string, names: readonly string[]): Profile {
		const name = this.profile(player).name === undefined ? this.chooseName(player, names) : undefined;
		if (typeof name === 'string') {
			this.setName(player, name);
		}

		return this.profile(player);
	}

	override rename(player: string, names: readonly string[]): string | Refusal {
		const directory = directoryOf(this.documents);
		const fixed = directory.fixedNameOf(player);
		if (fixed !== undefined) {
			const by = directory.labelOf(player) === undefined ? "the server's admin" : "the server's list of keys";
			return names[0] === fixed ? fixed : refuse(`The name ${fixed} is fixed by ${by}`);
		}

		const name = this.chooseName(player, names);
		if (!isRefusal(name)) {
			this.setName(player, name);
			this.documents.locked(() => writeScoresFile(this.documents, this.options));
		}

		return name;
	}

	/** Why a player may not have a name, whoever gives it. */
	protected nameProblem(player: string, name: string): string | undefined {
		if (hasPassForm(name)) {
			return 'That looks like a pass, and everybody would see it; choose another name';
		}

		if (passesForTheGame(name)) {
			return `The name ${name} could be taken for one of the game's own words`;
		}

		return this.nameIndex.holdersOf(name).every((holder) => holder === player)
			? undefined
			: `The name ${name} belongs to another player`;
	}

	/** The first of these names that a player may take by themselves. */
	protected chooseName(player: string, names: readonly string[]): string | Refusal {
		const problemOf = (name: string): string | undefined =>
			this.nameProblem(player, name) ??
			(passesForAnOfficial(name) ? `The name ${name} can only be given by the server's admin` : undefined);
		return names.find((name) => !problemOf(name)) ?? refuse(problemOf(names[0] ?? '') ?? 'No name is free');
	}

	protected setName(player: string, name: string): void {
		this.documents.locked(() => changeProfile(this.documents, player, (profile) => ({...profile, name})));
		this.nameIndex.refresh(player);
	}
}
