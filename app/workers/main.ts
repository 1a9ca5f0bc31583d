import { workerData } from "piscina";
import { readConfig, setConfig } from "~/platform/config.server";
import { asRefusal } from "~/platform/refusal";
import type { TaskName, TaskOutcome } from "./tasks";
import { TASKS } from "./tasks";

setConfig(readConfig(workerData));

export default async function runTask({ name, input }: { name: TaskName; input: never }): Promise<TaskOutcome> {
  try {
    return { result: await (await TASKS[name]())(input) };
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    const { title, advice, status, field } = refusal;
    return { refusal: { title, advice, status, field } };
  }
}
