import { marked } from "marked";
import markdown from "../../../docs/guide.md?raw";

const [heading = "", ...rest] = markdown.split("\n");

/** The app's guide is the one in `docs/`, so the two cannot differ. */
export const GUIDE = { title: heading.replace("#", "").trim(), html: marked(rest.join("\n"), { async: false }) };
