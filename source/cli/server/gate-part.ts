import type {Watchable} from '../../common/observable.ts';
import type {Progress} from '../../common/progress.ts';
import type {Refusal} from '../../engine/refusal.ts';
import type {Host} from '../../host/host.ts';
import type {Gate} from '../../server/admission/options.ts';
import type {Server} from '../../server/admission/visits.ts';
import type {CommandDefinition} from '../command.ts';
import type {FrontEnds} from '../with-session.ts';

export type GateOptions = {
	readonly host: Host;
	readonly progress: Watchable<Progress>;
	readonly features: readonly FrontEnds[];
	readonly commands: readonly CommandDefinition[];
	/** The path of the authorized keys, if the server has any. */
	readonly authorizedKeys: string | undefined;
};

/** The part of a feature that decides who comes in. A server needs one. */
export type GatePart = {
	/** Why a file that `serve` has been given for its authorized keys will not do. */
	checkKeysFile(file: string): Refusal | undefined;
	open(options: GateOptions): Gate & {onListening(server: Server): void};
};
