import { asRefusal } from "~/platform/refusal";
import { serve } from "./serve";

try {
  if (process.argv[2] === "serve") await serve();
  else console.log("Usage: coursefolio serve");
} catch (error) {
  const refusal = asRefusal(error);
  if (!refusal) throw error;
  console.error(refusal.message);
  process.exitCode = 1;
}
