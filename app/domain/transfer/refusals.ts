import { asRefusal, Refusal } from "~/platform/refusal";

/** Says which part of the archive a refusal is about. */
export async function inPart<Result>(part: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const refusal = asRefusal(error);
    throw refusal && refusal.status !== 401
      ? new Refusal(`Nothing was imported. In ${part}: ${refusal.message}`, { status: refusal.status })
      : error;
  }
}
