import "./stage.css";
import { fitToFrame } from "./fit";
import { FRAME_PERMISSIONS, type StagePlan } from "./plan";
import { savedAs } from "./saved";
import { installScorm } from "./scorm/runtime";

async function play(plan: StagePlan): Promise<void> {
  const [part] = plan.parts;
  // Content may call the API in its first script, so the API comes before the frame.
  if (plan.standard === "scorm12" || plan.standard === "scorm2004") {
    await installScorm(plan.standard, part, savedAs(`${plan.id}:0`));
  }

  const screen = document.body.appendChild(Object.assign(document.createElement("main"), { className: "screen" }));
  const frame = Object.assign(document.createElement("iframe"), {
    title: plan.title,
    allow: FRAME_PERMISSIONS,
    src: part.url,
  });
  fitToFrame(screen.appendChild(frame), screen);
}

void play(JSON.parse(document.getElementById("plan")?.textContent ?? ""));
