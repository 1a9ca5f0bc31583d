import type { StagePlan } from "../plan";
import type { NavigationRequest } from "../runtime";

/** What SCORM 2004's `adl.nav.request` asks for. Sequencing rules are not applied: any part may be opened. */
export function parseNavigation(request: string, plan: StagePlan, current: number): NavigationRequest {
  const choice = targetOf(request, plan);
  if (choice !== -1) return { choice };
  if (request === "continue") return current + 1 < plan.parts.length ? "next" : "exit";
  if (request === "previous") return current > 0 ? "previous" : "stay";
  return /^(exit|abandon|suspend)/.test(request) ? "exit" : "stay";
}

/** The value of an `adl.nav.request_valid` element, or nothing for any other element. */
export function navigationAnswer(element: string, plan: StagePlan, current: number): string | undefined {
  const [, request] = /^adl\.nav\.request_valid\.(.+)/.exec(element) ?? [];
  if (request === "continue") return String(current + 1 < plan.parts.length);
  if (request === "previous") return String(current > 0);
  return request && /^(choice|jump)\./.test(request) ? String(targetOf(request, plan) !== -1) : undefined;
}

/** A group of parts stands for its first. */
function targetOf(request: string, { parts }: StagePlan): number {
  const [, id] = /\{target=([^}]+)\}/.exec(request) ?? [];
  return id ? parts.findIndex((part) => part.id === id || part.opens?.includes(id)) : -1;
}
