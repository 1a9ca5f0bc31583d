import { type ComponentProps, useEffect, useRef, useState } from "react";

/** A decorative image that goes away if it fails to load, which shows the placeholder beneath it. */
export function FallbackImage(props: ComponentProps<"img">) {
  const image = useRef<HTMLImageElement>(null);
  const [broken, setBroken] = useState<string>();
  useEffect(() => {
    if (image.current?.complete && image.current.naturalWidth === 0) setBroken(props.src);
  }, [props.src]);
  return broken === props.src ? null : <img ref={image} {...props} alt="" onError={() => setBroken(props.src)} />;
}
