import { Play } from "lucide-react";

interface PlayButtonProps {
  stageUrl: string;
  canContinue: boolean;
  /** Without it, this is a link to the stage. */
  onPress?(): void;
}

export function PlayButton({ stageUrl, canContinue, onPress }: PlayButtonProps) {
  const label = (
    <>
      <Play aria-hidden />
      <span>Play course{canContinue && <small> Continue where you left off</small>}</span>
    </>
  );
  return onPress ? (
    <button type="button" className="play" onClick={onPress}>
      {label}
    </button>
  ) : (
    <a className="play" href={stageUrl} rel="nofollow">
      {label}
    </a>
  );
}
