import type { CallName } from '../bridge/access';
import type { Answer, Reply, Request } from '../bridge/api';
import { Problem } from '../games/problem';

type Payload<Name extends CallName> = undefined extends Request<Name> ? [] : [Request<Name>];

/** Throws main's refusal as a Problem. Left uncaught, that becomes a message for the player. */
export async function call<Name extends CallName>(name: Name, ...[request]: Payload<Name>): Promise<Reply<Name>> {
  const answer = await (window.flipglow[name] as (request: unknown) => Promise<Answer<Reply<Name>>>)(request);
  if (answer.ok) return answer.value;
  throw new Problem(answer.problem.code, answer.problem.details);
}
