import { hostName, inPath, parameter, parameters, secondsIn, withQuery } from "./addresses";
import { type Piece, type Provider, WIDE } from "./provider";

const YOUTUBE_PLAYER = "https://www.youtube-nocookie.com/embed";
const YOUTUBE_SITE = "https://www.youtube.com";

export const youTube: Provider = {
  name: "YouTube",
  hosts: /^(?:(?:www|m|music|studio)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/,
  read(url) {
    const [form, id] = youTubeVideo(url);
    // Watch later and Liked videos have two-letter ids, and show only to their owner.
    const list = parameter(url, "list", /^[\w-]{10,}$/);

    // These two words are as long as a video's id, and stand in its place.
    if (id === "live_stream") return youTubeLiveStream(url);
    if (!id || id === "videoseries") {
      if (!list || !/^\/(?:playlist|watch|embed(?:\/videoseries)?)\/?$/.test(url.pathname)) return null;
      const src = withQuery(YOUTUBE_PLAYER, { listType: "playlist", list, autoplay: 1 });
      return video(src, withQuery(`${YOUTUBE_SITE}/playlist`, { list }));
    }

    const start = secondsIn(url, "t", "start", "time_continue");
    const excerpt = { start, end: secondsIn(url, "end"), ...parameters(url, "clip", "clipt") };
    const src = withQuery(`${YOUTUBE_PLAYER}/${id}`, { list, ...excerpt, autoplay: 1 });
    if (form === "shorts") return video(src, withQuery(`${YOUTUBE_SITE}/shorts/${id}`, { t: start }), 9 / 16);
    return video(src, withQuery(`${YOUTUBE_SITE}/watch`, { v: id, list, t: start }));
  },
};

function youTubeVideo(url: URL): (string | undefined)[] {
  if (hostName(url).endsWith("youtu.be")) return ["watch", ...inPath(url, /^\/([\w-]{11})[/&]/)];
  if (/^\/watch\/?$/.test(url.pathname)) return ["watch", parameter(url, "v", /^[\w-]{11}$/)];
  return inPath(url, /^\/(embed|shorts|live|watch|video|v|e)\/([\w-]{11})[/&]/);
}

function youTubeLiveStream(url: URL): Piece | null {
  const channel = parameter(url, "channel", /^[\w-]+$/);
  if (!channel) return null;
  const src = withQuery(`${YOUTUBE_PLAYER}/live_stream`, { channel, autoplay: 1 });
  return video(src, `${YOUTUBE_SITE}/channel/${channel}/live`);
}

const VIMEO_VIDEO =
  /^\/(?:(?:manage\/)?videos?\/|(?:channels|ondemand)\/[^/]+\/|(?:groups|showcase|album)\/[^/]+\/videos?\/)?(\d+)\/(?:([\da-f]{6,})\/)?/;

export const vimeo: Provider = {
  name: "Vimeo",
  hosts: /^(?:(?:www|player)\.)?vimeo\.com$/,
  read(url) {
    // The token in a review link opens the review page. It is not the key that the player asks for.
    const [reviewed] = inPath(url, /^\/(?:[^/]+\/review|reviews\/[^/]+\/videos)\/(\d+)\//);
    const flashId = url.pathname === "/moogaloop.swf" ? parameter(url, "clip_id", /^\d+$/) : undefined;
    const [id = reviewed ?? flashId, key = parameter(url, "h", /^\w+$/)] = inPath(url, VIMEO_VIDEO);
    if (!id) return vimeoCollection(url);

    const start = secondsIn(url, "t");
    const time = start ? `#t=${start}s` : "";
    const src = withQuery(`https://player.vimeo.com/video/${id}`, { h: key, dnt: 1, autoplay: 1 });
    const page = reviewed ? url.pathname + url.search : `/${id}${key ? `/${key}` : ""}`;
    return video(src + time, `https://vimeo.com${page}${time}`);
  },
};

function vimeoCollection(url: URL): Piece | null {
  const [showcase] = inPath(url, /^\/(?:showcase|album)\/(\d+)\//);
  if (showcase) {
    const page = `https://vimeo.com/showcase/${showcase}`;
    const first = parameters(url, "video");
    return video(withQuery(`${page}/embed`, { ...first, dnt: 1 }), withQuery(page, first));
  }
  const [event, key] = inPath(url, /^\/event\/(\d+)\/(?:embed\/)?(?:([\da-f]{6,})\/)?/);
  if (!event) return null;
  const [page, ending] = [`https://vimeo.com/event/${event}`, key ? `/${key}` : ""];
  return video(withQuery(`${page}/embed${ending}`, { dnt: 1, autoplay: 1 }), page + ending);
}

export const loom: Provider = {
  name: "Loom",
  hosts: /^(?:www\.)?(?:use)?loom\.com$/,
  read(url) {
    const [id] = inPath(url, /^\/(?:share|embed)\/(?:[^/]*-)?([\da-f]{32})\//);
    if (!id) return null;
    const [sid, start] = [parameter(url, "sid"), secondsIn(url, "t")];
    const src = withQuery(`https://www.loom.com/embed/${id}`, { sid, t: start && `${start}s`, autoplay: 1 });
    return { ...video(src, withQuery(`https://www.loom.com/share/${id}`, { sid, t: start })), tool: "Loom" };
  },
};

export const wistia: Provider = {
  name: "Wistia",
  hosts: /^(?:[a-z\d-]+\.)?(?:wistia\.com|wistia\.net|wi\.st)$/,
  read(url) {
    const [collection] = inPath(url, /^\/embed\/((?:playlists|channel)\/[a-z\d]{10})\//);
    if (collection) return video(`https://fast.wistia.net/embed/${collection}`);

    // A share link's `/s/` slug is not the video's id, and only Wistia's server can turn one into the other.
    const [form, id = parameter(url, "wvideo", /^[a-z\d]{10}$/)] = inPath(
      url,
      /^\/(medias|m|embed\/iframe|embed\/medias|embed)\/([a-z\d]{10})[/.]/,
    );
    if (!id) return null;

    const time = secondsIn(url, "wtime", "time");
    const player = `https://fast.wistia.net/embed/iframe/${id}`;
    const page = form?.startsWith("m")
      ? withQuery(`https://${hostName(url)}/medias/${id}`, { wtime: time && `${time}s` })
      : withQuery(player, { time });
    return video(withQuery(player, { time, autoPlay: "true" }), page);
  },
};

export const vyond: Provider = {
  name: "Vyond",
  hosts: /^(?:(?:www|app|ga)\.)?vyond\.com$/,
  read(url) {
    const [path, id] = inPath(url, /^(\/(?:videos|player\/embed)\/([\w-]{12,})(?:\/[\w-]+)?)\/$/);
    const site = `https://${hostName(url)}`;
    if (!id || !/^https:\/\/(?:app|ga)\./.test(site)) return null;
    // No separate player address is known for the current site, so its links are framed whole, keys and all.
    const piece = site.includes("//ga.")
      ? video(`${site}/player/embed/${id}`, `${site}/videos/${id}`)
      : video(site + path + url.search);
    return { ...piece, tool: "Vyond" };
  },
};

function video(src: string, pageUrl: string = src, ratio: number = WIDE): Piece {
  return { src, pageUrl, kind: "video", ratio };
}
